//! Both sides of every boundary between methods, in each function that has too many inputs to sweep.
//!
//! The boundaries are found in the compiled code, so none is forgotten when that changes. Along lines on which one argument
//! varies, wherever two inputs make a different choice at some site, bisection closes in on two neighbours that do.

mod trace;

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use device_host::runner::{Host, InRange, Runner};
use device_host::value::{from_f64, show_row};
use device_host::{Bound, Candidate, Function, Kind, accuracy, catalogue, inputs};
use fastrand::Rng;
use imf_lab::kernels;

use self::trace::{Choice, Items, NOT_REACHED, Tracer};
use crate::check_each;

/// The places that are followed on one line from one choice at one site. A quadrant's test, for one, has no end of them.
const FOLLOWED: usize = 2;

/// The lines for each of several arguments.
const LINES: usize = 6;

/// The orders beside those at which `jn` and `yn` change their method, and one far beyond.
const ORDERS: [i32; 8] = [0, 1, 2, 3, 128, 1024, 1025, 32_769];

struct Point {
    row: Vec<u64>,
    choices: Vec<Choice>,
}

/// Two points of a line, which differ only in the argument at `position`.
struct Interval {
    line: usize,
    position: usize,
    ends: [Rc<Point>; 2],
}

impl Interval {
    /// Each site that both ends reach and at which they differ, with the first one's choice.
    fn differences(&self) -> impl Iterator<Item = (usize, usize, Choice)> {
        let choices = self.ends[0].choices.iter().zip(&self.ends[1].choices).enumerate();
        let differing = choices.filter(|(_, (a, b))| a != b && ![**a, **b].contains(&NOT_REACHED));
        differing.map(|(site, (&first, _))| (self.line, site, first))
    }

    fn middle(&self) -> Option<Vec<u64>> {
        let ([low, high], mut row) = (self.ends.each_ref().map(|end| end.row[self.position]), self.ends[0].row.clone());
        row[self.position] = low.midpoint(high);
        (high - low > 1).then_some(row)
    }
}

/// The position that varies, and the rows in its order.
fn lines(function: &Function, rng: &mut Rng) -> Vec<(usize, Vec<Vec<u64>>)> {
    let (width, has_order) = (function.arguments.len(), function.arguments[0] == Kind::I32);
    let line = |position: usize, mut base: Vec<u64>, rng: &mut Rng| {
        let (kind, count) = (function.arguments[position], if width == 1 { 400 } else { 24 });
        let mut words = BTreeSet::from_iter((0..count).map(|_| inputs::random_row(function, rng)[position]));
        words.extend([0, kind.sign_bit() - 1, kind.sign_bit(), kind.mask()]);
        let rows = words.into_iter().map(|word| {
            base[position] = word;
            base.clone()
        });
        (position, rows.collect())
    };
    if has_order {
        return ORDERS.map(|order| line(1, vec![from_f64(Kind::I32, order.into()), 0], rng)).into();
    }
    let positions = (0..width).cycle().take(if width == 1 { 1 } else { LINES * width });
    positions.map(|position| line(position, inputs::random_row(function, rng), rng)).collect()
}

/// The position that varies, and the last row before each boundary.
fn boundaries(items: &Items<'_>, function: &Function) -> Vec<(usize, Vec<u64>)> {
    let (tracer, rng) = (Tracer::new(items, function), &mut Rng::with_seed(0));
    let visit = |rows: Vec<Vec<u64>>| {
        let choices = tracer.choices(&rows.concat());
        Vec::from_iter(rows.into_iter().zip(choices).map(|(row, choices)| Rc::new(Point { row, choices })))
    };
    let mut intervals = Vec::new();
    for (line, (position, rows)) in lines(function, rng).into_iter().enumerate() {
        intervals.extend(visit(rows).array_windows().map(|ends| Interval { line, position, ends: ends.clone() }));
    }
    rng.shuffle(&mut intervals);
    loop {
        let mut followers = HashMap::<_, usize>::new();
        intervals.retain(|interval| {
            let mut follow = |difference| {
                let count = followers.entry(difference).or_default();
                *count += 1;
                *count <= FOLLOWED
            };
            interval.differences().filter(|&difference| follow(difference)).count() > 0
        });
        // In order, so that the lanes of a warp go the same way.
        let middles = BTreeSet::from_iter(intervals.iter().filter_map(Interval::middle));
        if middles.is_empty() {
            return intervals
                .into_iter()
                .map(|Interval { position, ends, .. }| (position, ends[0].row.clone()))
                .collect();
        }
        let points = visit(Vec::from_iter(middles));
        let halves = |interval: Interval| {
            let Some(row) = interval.middle() else { return vec![interval] };
            let middle = points[points.partition_point(|point| point.row < row)].clone();
            let Interval { line, position, ends: [low, high] } = interval;
            [[low, middle.clone()], [middle, high]].map(|ends| Interval { line, position, ends }).into()
        };
        intervals = intervals.into_iter().flat_map(halves).collect();
    }
}

/// Both neighbours at each boundary, and a row a little further on each side, where a method is still near its worst.
fn rows_around(function: &Function, boundaries: &[(usize, Vec<u64>)]) -> Vec<u64> {
    let mut rows = Vec::new();
    for (position, row) in boundaries {
        let kind = function.arguments[*position];
        let further = 1 << (kind.fraction_bits().unwrap_or(2) / 2);
        for step in [-further - 1, 0, 1, further + 1] {
            let start = rows.len();
            rows.extend(row);
            rows[start + position] = row[*position].wrapping_add_signed(step) & kind.mask();
        }
    }
    rows.chunks(function.arguments.len()).filter(|row| has_bound(function, row)).flatten().copied().collect()
}

/// The complex power's bound in `f64` is for |w log z| < 2^120, and |log z| is below 2^10.
fn has_bound(function: &Function, row: &[u64]) -> bool {
    let is_huge = |&word: &u64| (2f64.powi(109)..f64::INFINITY).contains(&f64::from_bits(word).abs());
    function.name != "complex::pow<f64>" || !row[2..].iter().any(is_huge)
}

#[test]
fn both_sides_of_every_boundary_meet_the_bound() {
    let (items, simulator) = (Items::new(kernels::ptx("sm_90").unwrap()), crate::kernels::simulator("sm_90"));
    check_each(|function| {
        (matches!(function.bound, Bound::Ulp(..)) && accuracy::sweep_size(function).is_none()).then_some(())?;
        let rows = rows_around(function, &boundaries(&items, function));
        // A word has no special values, and this function of one makes no choice at all.
        if function.name == "random::exponential" {
            return (!rows.is_empty()).then(|| format!("{} now has a boundary to check", function.name));
        }
        assert!(!rows.is_empty(), "{} has no boundary, not even before its special values", function.name);
        let tally = accuracy::measure(function, &InRange(&Host), &rows).unwrap();
        let worst = show_row(function.arguments, &tally.worst);
        let complaint =
            (!tally.passes(function)).then(|| format!("{}({worst}) is off by {}", function.name, tally.max));
        let on_device = simulator.run(function, &rows).unwrap();
        complaint.or_else(|| function.first_difference(&rows, &function.evaluate(&rows), &on_device))
    });
}

#[test]
fn the_known_boundaries_are_found() {
    let items = Items::new(kernels::ptx("sm_90").unwrap());
    let ends_of = |name: &str, first: Option<u64>| {
        let found = boundaries(&items, catalogue::find(name).unwrap());
        let rows = found.into_iter().map(|(_, row)| row).filter(|row| first.is_none_or(|first| row[0] == first));
        Vec::from_iter(rows.map(|row| f64::from_bits(row[row.len() - 1]).next_up().abs()))
    };
    // Two branches, and each of a table's 96 pieces.
    let ends = ends_of("digamma", None);
    for end in (-8..16).flat_map(|octave| (4..8).map(move |quarters| f64::from(quarters) * 2f64.powi(octave - 2))) {
        assert!(ends.contains(&end) && ends.contains(&65_536.0), "{end}");
    }
    // The ends of the power series for Airy's function, deep within a rare path.
    let ends = ends_of("jn", Some(32_769));
    for range in [32_559.0..32_561.0, 33_074.0..33_076.0] {
        assert!(ends.iter().any(|end| range.contains(end)), "{range:?} is not among {ends:?}");
    }
}

#[test]
fn an_error_on_one_side_of_one_boundary_is_found() {
    let function = catalogue::find("i0e").unwrap();
    let rows = rows_around(function, &boundaries(&Items::new(kernels::ptx("sm_90").unwrap()), function));
    for spoilt in [255.5f64.next_down(), 255.5] {
        let candidate = Candidate::new("i0e", |x: f64| imf::i0e(x) * if x == spoilt { 1.0 + 1e-15 } else { 1.0 });
        assert!(!accuracy::measure(function, &candidate.unwrap(), &rows).unwrap().passes(function), "{spoilt}");
    }
}
