//! The functions of `<cmath>` whose last bit differs between libraries.
//!
//! Native Rust calls the system's, and Rust for WebAssembly has its own. These call the system's too, so that the results agree.

macro_rules! from_cmath {
    ($parameters:tt: $($double:ident $single:ident,)*) => {$(
        from_cmath!(@one $double $parameters f64);
        from_cmath!(@one $single $parameters f32);
    )*};
    (@one $name:ident ($($parameter:ident)*) $float:ty) => {
        #[no_mangle]
        extern "C" fn $name($($parameter: $float),*) -> $float {
            #[link(wasm_import_module = "cmath")]
            extern "C" {
                fn $name($($parameter: $float),*) -> $float;
            }
            // SAFETY: it takes and gives plain numbers.
            unsafe { $name($($parameter),*) }
        }
    };
}

from_cmath!((x): exp expf, exp2 exp2f, expm1 expm1f, log logf, log2 log2f, log10 log10f, log1p log1pf,);
from_cmath!((x): sin sinf, cos cosf, tan tanf, asin asinf, acos acosf, atan atanf,);
from_cmath!((x): sinh sinhf, cosh coshf, tanh tanhf, asinh asinhf, acosh acoshf, atanh atanhf,);
from_cmath!((x y): pow powf, hypot hypotf, atan2 atan2f,);
