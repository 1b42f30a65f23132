static string Arguments, Result;
static size_t Taken;
inline void X(int status, const char* cause) { fputs(cause, stderr); exit(status); }
inline W Read(W to, W n) { n = Arguments.copy(At(to), n, Taken); Taken += n; return n; }
inline void Write(W from, W n) { if (IsCalled) Result.clear(); Result.append(At(from), n); }
template <class T> void Send(const T& value) { Put(Arguments, value); Arguments += '\n'; }
inline void Send(const vector<string>& rows) {
  size_t room = Arguments.size() + 3;
  for (const string& row : rows) room += row.size() + 4;
  Arguments.reserve(room);
  Arguments += '[';
  for (const string& row : rows) Put(Arguments, row), Arguments += ",\n";
  Arguments += "]\n";
}
template <class T, class... Parameters> T Call(const Parameters&... values) {
  Arguments.clear(), Result.clear(), Taken = 0;
  int in_order[] = {0, (Send(values), 0)...};
  if (Run() != U(in_order[0])) X(1);
  T result{};
  const char* at = Result.c_str();
  Get(at, result);
  if (at[strspn(at, " \t\r\n")]) Misfit();
  return result;
}
