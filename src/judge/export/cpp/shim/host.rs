//! What the C++ side does. `translate/imports.rs` has the body of each.

#[link(wasm_import_module = "host")]
extern "C" {
    /// Fills some of the `most` bytes at `start`, and counts them. Only the end of the input gives 0.
    pub fn read_input(start: *mut u8, most: usize) -> usize;
    pub fn write_output(start: *const u8, length: usize);
    pub fn exit_with(status: i32) -> !;
    pub fn nanoseconds() -> u64;
    /// Each gives the old value.
    pub fn swap_stack_top(top: *mut u8) -> *mut u8;
    pub fn swap_stack_floor(floor: *mut u8) -> *mut u8;
}
