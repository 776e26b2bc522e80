//! The five screens. In each folder, `mod.rs` is what it does and `view.rs` how it looks.

pub mod combo;
pub mod editor;
pub mod play;
pub mod replay;
pub mod start;
