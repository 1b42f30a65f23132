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
    FILE* file = fopen("{case_file}", "rb");
    if (!file) abort();
    while (size_t length = fread(chunk, 1, sizeof chunk, file)) text.append(chunk, length);
    fclose(file);
    const char* at = text.c_str();
    {reads}
}}

void write_result(const {result}& result) {{
    string text;
    Put(text, result);
    FILE* file = fopen("{result_file}", "wb");
    if (!file || fwrite(text.data(), 1, text.size(), file) != text.size() || fclose(file)) abort();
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
