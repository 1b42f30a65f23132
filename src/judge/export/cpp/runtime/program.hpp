inline void X() { std::cout.flush(); std::exit(1); }
inline U Take(U to, U n) { return U(std::cin.rdbuf()->sgetn((char*)M + to, n)); }
inline void Give(U from, U n) { if (U(std::cout.rdbuf()->sputn((char*)M + from, n)) != n) X(); }
inline int Main() {
  std::ios::sync_with_stdio(false);
  U status = Run();
  return std::cout.flush() ? int(status) : 1;
}
