typedef uint32_t U; typedef int32_t S; typedef unsigned long long W; typedef long long Z;
typedef float F; typedef double D;
static uintptr_t M;
static W Floor;
[[noreturn]] inline void X(int status = 101, const char* cause = "");
inline U Run();
inline char* At(W a) { return (char*)(M + a); }
template <class T> inline T Load(W a) { T v; std::memcpy(&v, At(a), sizeof v); return v; }
template <class T> inline void Store(W a, T v) { std::memcpy(At(a), &v, sizeof v); }
inline U L1(W a) { return Load<uint8_t>(a); }
inline U L2(W a) { return Load<uint16_t>(a); }
inline U L4(W a) { return Load<U>(a); }
inline W L8(W a) { return Load<W>(a); }
inline F LF(W a) { return Load<F>(a); }
inline D LD(W a) { return Load<D>(a); }
inline void P1(W a, W v) { Store(a, uint8_t(v)); }
inline void P2(W a, W v) { Store(a, uint16_t(v)); }
inline void P4(W a, W v) { Store(a, U(v)); }
inline void P8(W a, W v) { Store(a, v); }
inline void PF(W a, F v) { Store(a, v); }
inline void PD(W a, D v) { Store(a, v); }
inline void Copy(W to, W from, W n) { if (n) std::memmove(At(to), At(from), n); }
inline void Fill(W to, U v, W n) { if (n) std::memset(At(to), v & 255, n); }
inline void Text(W to, const char* text, W n) { std::memcpy(At(to), text, n); }
inline void Echo(W to, W period, W n) { for (; n--; to++) P1(to, L1(to - period)); }
inline void Bits(W to, const char* text) {
  for (U v = 0, n = 0; *text; n += 6) {
    v |= U(*text++ - 48) << n;
    if (n > 1) P1(to++, v), v >>= 8, n -= 8;
  }
}
inline uintptr_t Got(void* block) { if (!block) X(1, "out of memory"); return uintptr_t(block); }
inline void Full() { X(1, "stack overflow"); }
inline void Reset(W pages) { std::free(At(0)); M = Got(std::calloc(pages << 16, 1)); Floor = 1024; }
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
#if defined(__x86_64__) && !defined(__FMA__)
template <class T> inline T Mul(T a, T b) { return a * b; }
#else
template <class T> inline T Mul(T a, T b) { volatile T rounded = a * b; return rounded; }
#endif
template <class T> inline T Rot(T v, W n) { return v << n % (sizeof v * 8) | v >> (0 - n) % (sizeof v * 8); }
template <class T> inline T Rem(T a, T b) { return b == -1 ? 0 : a % b; }
template <class T> inline T Min(T a, T b) { return a != a || b != b ? a + b : a < b || (a == b && std::signbit(a)) ? a : b; }
template <class T> inline T Max(T a, T b) { return -Min(-a, -b); }
template <class T> inline T Sat(D v, T least, T most) { return v != v ? 0 : v <= D(least) ? least : v >= D(most) ? most : T(v); }
