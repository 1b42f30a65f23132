//! What a new problem starts from.

pub mod binary;
pub mod header;
