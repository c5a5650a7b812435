//! Every function in the forms that `imf-scalars` lacks: on slices, on another language's arrays, and under its C name.
//!
//! They share one crate, without features, so that `imf-lab`, the C libraries and the wheel compile each slice once.

#![no_std]

#[cfg(not(target_arch = "nvptx64"))]
pub mod arrays;
#[cfg(not(target_arch = "nvptx64"))]
mod c_fills;
mod c_scalars;
#[cfg(not(target_arch = "nvptx64"))]
mod c_slices;
#[cfg(not(target_arch = "nvptx64"))]
pub mod columns;
