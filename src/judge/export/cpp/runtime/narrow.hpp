inline U Grow(U pages) {
  W old = Size, size = old + (W(pages) << 16);
  for (W spare = size / 4; size > Room; spare /= 2) {
    void* moved = size >> 32 ? nullptr : std::realloc(At(0), size + spare);
    if (moved || !spare) M = Got(moved), Room = size + spare;
  }
  Size = size;
  return U(old >> 16);
}
