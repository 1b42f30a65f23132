static string Arguments, Result;
static size_t Taken;
inline void X() { abort(); }
inline U Take(U to, U n) { n = U(Arguments.copy((char*)M + to, n, Taken)); Taken += n; return n; }
inline void Give(U from, U n) { Result.append((char*)M + from, n); }
template <class T, class... Parameters> T Call(const Parameters&... values) {
  Arguments.clear(), Result.clear(), Taken = 0;
  int in_order[] = {0, (Put(Arguments, values), Arguments += '\n', 0)...};
  if (Run() != U(in_order[0])) X();
  T result{};
  const char* at = Result.c_str();
  Get(at, result);
  return result;
}
