//! A caller with its own parser sees the rows that `for_each_function!` does.

use std::cell::RefCell;

use imf_catalogue::*;

#[test]
fn the_families_hand_over_each_row_once() {
    let seen = RefCell::new(Vec::new());
    macro_rules! parsed {
        (name: $name:expr, symbol: $symbol:expr, group: $group:expr, $($rest:tt)*) => {
            seen.borrow_mut().extend([($name, $group.name())]);
        };
    }
    macro_rules! unparsed {
        ($group:ident; $(
            $($path:ident)::+ $(<$format:ident>)? ($($type:ty),*) -> $result:tt $([$forms:ident])? $(via($via:expr))?
            { $($facts:tt)* }
        )+) => {
            seen.borrow_mut().extend([$((row_name!($($path)::+ $(<$format>)?), stringify!($group))),+]);
        };
    }
    for_each_function!(parsed);
    let all = seen.take();
    for_each_family!(unparsed);
    assert_eq!(seen.take(), all);

    base_family!(unparsed);
    assert!(seen.take().iter().eq(all.iter().filter(|(_, group)| *group == "base")));

    integer_family!(unparsed);
    rounded_family!(unparsed);
    exact_family!(unparsed);
    exp_family!(unparsed);
    let some = seen.take();
    for (name, count) in
        [("sad", 1), ("invf", 1), ("vadd2", 1), ("half2float", 1), ("lrint", 1), ("exp", 1), ("abs", 0)]
    {
        assert_eq!(some.iter().filter(|row| row.0 == name).count(), count, "{name}");
    }
}
