inline void X(int status, const char* cause) { std::cout.flush(); std::cerr << cause; std::exit(status); }
inline W Read(W to, W n) {
  std::streambuf& in = *std::cin.rdbuf();
  std::cout.flush();
  if (in.sgetc() < 0) return 0;
  if (in.in_avail() <= 0) return in.sgetn(At(to), n);
  W got = 0;
  for (Z ready; got < n && (ready = in.in_avail()) > 0;) {
    W more = in.sgetn(At(to + got), W(ready) < n - got ? ready : n - got);
    if (!more) break;
    got += more;
  }
  return got;
}
inline void Write(W from, W n) { if (W(std::cout.rdbuf()->sputn(At(from), n)) != n) X(1); }
inline int Main() {
  std::ios::sync_with_stdio(false);
  U status = Run();
  return std::cout.flush() ? int(status) : 1;
}
#if defined(__x86_64__) && !defined(__OPTIMIZE__)
#define V(T, a) (*(T*)(M + W(a)))
#define L1(a) U(V(uint8_t, a))
#define L2(a) U(V(uint16_t, a))
#define L4(a) V(U, a)
#define L8(a) V(W, a)
#define LD(a) V(D, a)
#define P1(a, v) V(uint8_t, a) = uint8_t(v)
#define P2(a, v) V(uint16_t, a) = uint16_t(v)
#define P4(a, v) V(U, a) = U(v)
#define P8(a, v) V(W, a) = W(v)
#define PD(a, v) V(D, a) = (v)
#define Copy(to, from, n) std::memmove(&V(char, to), &V(char, from), n)
#define Mul(a, b) ((a) * (b))
#define Ctz(v) decltype(+(v))((v) ? __builtin_ctzll(v) : sizeof(v) * 8)
#define Rot(v, n) ((v) << (n) % (sizeof(v) * 8) | (v) >> (0 - W(n)) % (sizeof(v) * 8))
#if !defined(__clang__) && __cplusplus < 201703
#define R register
#endif
#endif
#ifndef R
#define R
#endif
