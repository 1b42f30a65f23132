inline void Put(string& out, long long value) { out += to_string(value); }
inline void Put(string& out, int value) { out += to_string(value); }
inline void Put(string& out, double value) { char text[32]; snprintf(text, sizeof text, "%.17g", value); out += text; }
inline void Put(string& out, bool value) { out += value ? "true" : "false"; }
inline void Put(string& out, const string& value) {
  out += '"';
  size_t done = 0;
  for (size_t at = 0; at < value.size(); at++) {
    unsigned char byte = value[at];
    if (byte >= 32 && byte != '"' && byte != '\\') continue;
    out.append(value, done, at - done) += '\\';
    if (byte >= 32) out += char(byte);
    else out.append(byte < 16 ? "u000" : "u001") += "0123456789abcdef"[byte % 16];
    done = at + 1;
  }
  out.append(value, done, string::npos) += '"';
}
template <class T> void Put(string& out, const vector<T>& items) {
  out += '[';
  for (size_t at = 0; at < items.size(); at++) Put(out += at ? "," : "", items[at]);
  out += ']';
}
inline void Misfit() { fputs("a value does not fit the type in the signature", stderr); abort(); }
inline char Peek(const char*& at) {
  while (*at == ',' || (*at > 0 && *at <= ' ')) at++;
  if (!*at) Misfit();
  return *at;
}
inline void Get(const char*& at, long long& value) {
  char* end;
  Peek(at);
  errno = 0;
  value = strtoll(at, &end, 10);
  if (end == at || errno) Misfit();
  at = end;
}
inline void Get(const char*& at, double& value) {
  char* end;
  Peek(at);
  value = strtod(at, &end);
  if (end == at) Misfit();
  at = end;
}
inline void Get(const char*& at, int& value) { long long wide; Get(at, wide); value = int(wide); if (value != wide) Misfit(); }
inline void Get(const char*& at, bool& value) {
  value = Peek(at) == 't';
  for (const char* word = value ? "true" : "false"; *word; word++) if (*at++ != *word) Misfit();
}
inline void Get(const char*& at, string& value) {
  if (Peek(at) != '"') Misfit();
  for (const char* run = ++at;; at++) {
    if (!*at) Misfit();
    if (*at != '"' && *at != '\\') continue;
    value.append(run, at);
    if (*at++ == '"') return;
    if (*at == 'u') value += char(stoi(string(at + 1, 4), nullptr, 16)), at += 4;
    else value += *at == 'n' ? '\n' : *at == 't' ? '\t' : *at;
    run = at + 1;
  }
}
template <class T> void Get(const char*& at, vector<T>& items) {
  if (Peek(at) != '[') Misfit();
  for (at++; Peek(at) != ']';) { T item{}; Get(at, item); items.push_back(std::move(item)); }
  at++;
}
