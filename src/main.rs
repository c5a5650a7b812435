//! The `imf-lab` command.

mod commands;
mod output;
mod place;
mod ratios;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use commands::{
    accuracy, black_scholes, check, compare, cost, digests, eval, gpu, list, monotony, report, rows, score, speed,
    sums, tables, workloads,
};
use output::Output;

// The system's allocator hands each batch's memory back to the kernel, which doubles a sweep's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON, for programs
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// List the functions
    List(list::Arguments),
    /// Show one result, the true value and the error
    Eval(eval::Arguments),
    /// Measure errors against MPFR; fails on a broken bound
    Accuracy(accuracy::Arguments),
    /// Measure errors beside those of CUDA's functions, on a GPU or else the simulator
    Compare(compare::Arguments),
    /// Count the steps that go the wrong way, over every f32 input
    Monotony(monotony::Arguments),
    /// Judge files of inputs and outputs from any library or device, by imf's references or by a formula
    Score(score::Arguments),
    /// Write an HTML page of error and cost, beside libdevice, the libm crate, std and your own results
    Report(report::Arguments),
    /// Model each function's time on an H100 and count its instructions, beside libdevice's
    Cost(cost::Arguments),
    /// Time slices and scalar calls on this processor, beside SLEEF, SVML, CORE-MATH, the libm crate and std
    Speed(speed::Arguments),
    /// Time the exact sum beside a plain one, on this processor and by the cost model
    Sums(sums::Arguments),
    /// Model kernels on rows beside plain reductions, and the merging of exact sums
    Rows(rows::Arguments),
    /// Model whole kernels in Rust with imf beside their twins in CUDA C++, and judge their results
    Kernels(workloads::Arguments),
    /// Model a whole kernel in CUDA C++ with NVIDIA's libdevice and with imf's, and check its results
    BlackScholes(black_scholes::Arguments),
    /// Print the fingerprint of each function's results on fixed inputs
    Digests(digests::Arguments),
    /// Compare the PTX that any compiler made of imf's kernel crate with the host, on the simulator
    Check(check::Arguments),
    /// Run everything that needs a real GPU: bits, approximations, timings and recordings
    Gpu(gpu::Arguments),
    /// Rewrite the tables in the documentation from results/
    Tables(tables::Arguments),
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let output = Output { json };
    let outcome = match command {
        Command::List(arguments) => list::run(&arguments, output),
        Command::Eval(arguments) => eval::run(&arguments, output),
        Command::Accuracy(arguments) => accuracy::run(&arguments, output),
        Command::Compare(arguments) => compare::run(&arguments, output),
        Command::Monotony(arguments) => monotony::run(&arguments, output),
        Command::Score(arguments) => score::run(&arguments, output),
        Command::Report(arguments) => report::run(&arguments, output),
        Command::Cost(arguments) => cost::run(&arguments, output),
        Command::Speed(arguments) => speed::run(&arguments, output),
        Command::Rows(arguments) => rows::run(&arguments, output),
        Command::Sums(arguments) => sums::run(&arguments, output),
        Command::Kernels(arguments) => workloads::run(&arguments, output),
        Command::BlackScholes(arguments) => black_scholes::run(&arguments, output),
        Command::Digests(arguments) => digests::run(&arguments, output),
        Command::Check(arguments) => check::run(&arguments, output),
        Command::Tables(arguments) => tables::run(&arguments),
        Command::Gpu(arguments) => gpu::run(&arguments, output),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format!("imf-lab: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
