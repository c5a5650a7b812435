//! What was found of each function, and one screen that stands for it all.

use anyhow::Result;
use device_host::accuracy::{self, Tally};
use device_host::runner::{InRange, Runner};
use device_host::{Bound, Function, Group, value};

/// One function's errors in both places.
pub struct Outcome {
    pub function: &'static Function,
    tally: Tally,
    has_same_bits: bool,
}

impl Outcome {
    /// MPFR takes most of the time, so results that agree are judged once.
    pub fn new(function: &'static Function, rows: &[u64], places: [&dyn Runner; 2]) -> Result<Self> {
        let [host, device] = places.map(|place| InRange(place).run(function, rows));
        let (host, device) = (host?, device?);
        let has_same_bits = function.differences(&host, &device).next().is_none();
        let mut tally = accuracy::verdicts(function, rows, &host)?.0;
        if !has_same_bits {
            tally = tally.merge(accuracy::verdicts(function, rows, &device)?.0);
        }
        Ok(Self { function, tally, has_same_bits })
    }

    /// Whether it keeps every promise. Not every GPU need approximate as the recorded one does.
    pub fn is_sound(&self) -> bool {
        self.passes() && (self.has_same_bits || self.function.is_approximate())
    }

    fn passes(&self) -> bool {
        self.tally.passes(self.function)
    }

    /// The share of its bound that the error takes. A correctly rounded function always reaches its bound, so it is
    /// shown only where it breaks it or has no company.
    fn rank(&self) -> f64 {
        match self.function.bound {
            _ if !self.passes() => f64::INFINITY,
            Bound::Exact(_) => -1.0,
            Bound::Ulp(0.5, _) => 0.0,
            ref bound => self.tally.max / bound.limit(),
        }
    }

    fn error(&self) -> String {
        let (max, bound) = (self.tally.max, &self.function.bound);
        match bound {
            _ if max.is_infinite() => "a wrong result".to_owned(),
            Bound::Exact(_) => "exact".to_owned(),
            _ if !self.passes() => format!("{max:.4e} of {bound}: BROKEN"),
            _ if max > bound.limit() => format!("{max:.4} of {bound}, a hardware erratum"),
            _ => format!("{max:.4} of {bound}"),
        }
    }
}

/// A line for each group.
pub fn each_group(outcomes: &[Outcome]) -> String {
    let mut text = "group       functions  pass  same bits  error nearest to its bound\n".to_owned();
    for &group in Group::ALL {
        let members = || outcomes.iter().filter(|outcome| outcome.function.group() == group);
        let Some(worst) = members().max_by(|a, b| a.rank().total_cmp(&b.rank())) else { continue };
        let name = if worst.rank() < 0.0 { "all" } else { worst.function.name };
        let (count, passing) = (members().count(), members().filter(|outcome| outcome.passes()).count());
        let agreeing = members().filter(|outcome| outcome.has_same_bits).count();
        text += &format!("{group:11} {count:9} {passing:5} {agreeing:10}  {name}: {}\n", worst.error());
    }
    text
}

/// A Markdown table, with a row for each function.
pub fn each_function(outcomes: &[Outcome]) -> String {
    let row = |outcome @ Outcome { function, tally, has_same_bits }: &Outcome| {
        let unit = function.unit().map_or(String::new(), |unit| format!(", in {unit}"));
        let worst = if tally.max > 0.0 { value::show_row(function.arguments, &tally.worst) } else { String::new() };
        format!("| `{}` | {} | {}{unit} | {worst} | {has_same_bits} |\n", function.name, tally.count, outcome.error())
    };
    let header = "| function | inputs | largest error | worst input | same bits |\n|---|---|---|---|---|\n";
    header.to_owned() + &String::from_iter(outcomes.iter().map(row))
}

#[cfg(test)]
mod tests {
    use device_host::runner::Host;
    use device_host::{Candidate, catalogue, inputs};

    use super::*;

    fn outcome(name: &str, device: &dyn Runner) -> Outcome {
        let function = catalogue::find(name).unwrap();
        Outcome::new(function, &inputs::standard(function, 50, 0), [&Host, device]).unwrap()
    }

    #[test]
    fn a_fault_of_the_device_alone_is_counted_and_named() {
        let wrong = Candidate::new("logf", |x: f32| imf::logf(x) * 1.001).unwrap();
        let outcomes = [outcome("expf", &Host), outcome("logf", &wrong), outcome("abs", &Host)];
        assert_eq!(outcomes.each_ref().map(Outcome::is_sound), [true, false, true]);
        let summary = each_group(&outcomes).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(summary.contains("base 1 1 1 all: exact elementary 2 1 1 logf: "), "{summary}");
        assert!(summary.ends_with("BROKEN"), "{summary}");
        assert_eq!(each_function(&outcomes).matches("| false |").count(), 1);
    }

    #[test]
    fn other_bits_within_the_bound_are_a_fault() {
        let other = outcome("expf", &Candidate::new("expf", imf::cr::expf).unwrap());
        assert!(other.passes() && !other.is_sound());
    }

    #[test]
    fn every_summary_fits_120_columns() {
        for function in catalogue::all() {
            let mut tally = Tally::default();
            for max in [function.limit(), 1e300, f64::INFINITY] {
                tally.max = max;
                let summary = each_group(&[Outcome { function, tally: tally.clone(), has_same_bits: true }]);
                assert!(summary.lines().all(|line| line.chars().count() <= 120), "{summary}");
            }
        }
    }
}
