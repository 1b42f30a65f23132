// A Rust format string. Most of it stands before the solution, so that the solution's macros cannot change it.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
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

typedef {result} Result;
template <class T> char fits(T (*)({types}));
long fits(...);

// A number is written as it was returned: 3.5 must not become 3.
template <class T> void put_result(string& text, const T& number, true_type) {{
    if (is_floating_point<T>::value) Put(text, double(number));
    else text += to_string(+number);
}}
inline void put_result(string& text, const Result& result, false_type) {{ Put(text, result); }}

template <class T> void write_result(const T& result) {{
    const bool is_number = is_arithmetic<T>::value && is_arithmetic<Result>::value && !is_same<Result, bool>::value;
    string text;
    put_result(text, result, integral_constant<bool, is_number>());
    FILE* file = fopen("{result_file}", "wb");
    if (!file || fwrite(text.data(), 1, text.size(), file) != text.size() || fclose(file)) abort();
}}
}}

// A solution that kept its own main for local runs works too.
#define main main_of_the_solution
#include "solution.cpp"
#undef main

// The judge compiles its caller apart, and that finds no function with other parameters.
#if {is_paste}
static_assert(sizeof gridkit_harness::fits({name}) == 1, "the judge needs exactly these parameters: ({types})");
#endif

signed main() {{
    gridkit_harness::read_arguments();
    gridkit_harness::write_result({name}({arguments}));
}}
