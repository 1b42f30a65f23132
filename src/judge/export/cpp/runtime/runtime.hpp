typedef uint32_t U; typedef int32_t S; typedef unsigned long long W; typedef long long Z;
typedef float F; typedef double D;
static unsigned char* M;
static size_t Size, Room;
[[noreturn]] inline void X();
inline U Run();
template <class T> inline T Load(U a) { T v; std::memcpy(&v, M + a, sizeof v); return v; }
inline U L1(U a) { return M[a]; }
inline U L2(U a) { return Load<uint16_t>(a); }
inline U L4(U a) { return Load<U>(a); }
inline W L8(U a) { return Load<W>(a); }
inline void P1(U a, uint8_t v) { M[a] = v; }
inline void P2(U a, uint16_t v) { std::memcpy(M + a, &v, 2); }
inline void P4(U a, U v) { std::memcpy(M + a, &v, 4); }
inline void P8(U a, W v) { std::memcpy(M + a, &v, 8); }
inline void Copy(U to, U from, U n) { if (n) std::memmove(M + to, M + from, n); }
inline void Fill(U to, U v, U n) { if (n) std::memset(M + to, v & 255, n); }
inline U Grow(U pages) {
  size_t old = Size;
  W size = old + (W(pages) << 16);
  if (size >> 32) return ~0u;
  for (W spare = size / 4; size > Room; spare /= 2) {
    if (void* moved = std::realloc(M, size + spare)) M = (unsigned char*)moved, Room = size + spare;
    else if (!spare) return ~0u;
  }
  std::memset(M + old, 0, (Size = size) - old);
  return U(old >> 16);
}
inline void Reset(U pages) {
  std::free(M);
  if (!(M = (unsigned char*)std::calloc(Size = Room = size_t(pages) << 16, 1))) X();
}
template <class T, class V> inline T As(V v) { T t; std::memcpy(&t, &v, sizeof t); return t; }
inline U Pop(W v) {
  v -= v >> 1 & ~0ull / 3;
  v = (v & ~0ull / 5) + (v >> 2 & ~0ull / 5);
  return U(((v + (v >> 4)) & ~0ull / 17) * (~0ull / 255) >> 56);
}
#ifdef __GNUC__
template <class T> inline T Clz(T v) { return v ? __builtin_clzll(v) - 64 + sizeof v * 8 : sizeof v * 8; }
template <class T> inline T Ctz(T v) { return v ? __builtin_ctzll(v) : sizeof v * 8; }
#else
template <class T> inline T Clz(T v) { for (U n = 1; n < sizeof v * 8; n *= 2) v |= v >> n; return Pop(T(~v)); }
template <class T> inline T Ctz(T v) { return Pop(T(~v & (v - 1))); }
#endif
template <class T> inline T Rot(T v, T n) { return v << n % (sizeof v * 8) | v >> (0 - n) % (sizeof v * 8); }
template <class T> inline T Rem(T a, T b) { return b == -1 ? 0 : a % b; }
template <class T> inline T Mul(T a, T b) { volatile T rounded = a * b; return rounded; }
template <class T> inline T Min(T a, T b) { return a != a || b != b ? a + b : a < b || (a == b && std::signbit(a)) ? a : b; }
template <class T> inline T Max(T a, T b) { return -Min(-a, -b); }
template <class T> inline T Sat(D v, T least, T most) { return v != v ? 0 : v <= D(least) ? least : v >= D(most) ? most : T(v); }
