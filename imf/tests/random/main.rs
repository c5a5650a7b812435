//! `imf::random`. The catalogue's rows hold the quantiles to MPFR, and `tests/library/random.rs` the words to cuRAND's.

mod distributions;
mod forms;
mod words;
