// A Rust format string. All that it can comes before the solution, out of reach of its macros.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace gridkit_harness {{
using namespace std;
{values}
{variables}
void read_arguments() {{
    string text;
    char chunk[4096];
    while (size_t length = fread(chunk, 1, sizeof chunk, stdin)) text.append(chunk, length);
    const char* at = text.c_str();
    {reads}
}}

void write_result(const {result}& result) {{
    string text = "\n";
    Put(text, result);
    fwrite(text.data(), 1, text.size(), stdout);
    fflush(stdout);
    // Whatever the function printed, and is still in a buffer, must not follow the result.
    _Exit(0);
}}
}}

// A solution that kept its own main for local runs works too.
#define main main_of_the_solution
#include "solution.cpp"
#undef main

signed main() {{
    gridkit_harness::read_arguments();
    gridkit_harness::write_result({name}({arguments}));
}}
