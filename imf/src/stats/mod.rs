//! The logarithms of statistics, each of which cancels, overflows or underflows if it is written as it reads.

mod cancelling;
#[rustfmt::skip]
mod coefficients;
mod log_odds;
mod log_sum;
mod normal;
mod weighted_log;

export!(log_odds, log_sum, normal, weighted_log);
