//! The recorded costs are of today's code, and the model agrees with the H100.

use std::path::Path;

use device_host::cost::fit::Recording;
use device_host::cost::{
    Assembly, Calls, Checkout, Class, Counts, Loops, Range, Weights, cache_cycles, generic_path, is_timed, summarise,
};
use device_host::{Function, Kind, catalogue};
use imf_lab::kernels;
use imf_lab::results::{self, Costs, Modelled, OfArrays, Pair};

use crate::{check_each, selected};

const RECORDINGS: &str = "evidence/recordings/h100";

#[test]
fn no_cost_has_changed() {
    let records = results::load::<Costs>().unwrap();
    let assembly = Assembly::new(kernels::ptx("sm_90").unwrap(), &selected()).unwrap();
    check_each(|function| {
        let now = assembly.cost(function).unwrap().slots;
        match records.get(function.name).map(|record| record.imf.slots) {
            Some(before) if now == before => None,
            Some(before) if now > before => Some(format!("{}'s cost rose from {before} to {now}", function.name)),
            _ => Some(format!("run `./dev lab cost --record '{}'`", function.name)),
        }
    });
}

#[test]
fn the_recorded_slots_meet_their_targets() {
    let records = results::load::<Costs>().unwrap();
    let ratio = |function: &Function| records[function.name].ratio();
    let is_cudas = |function: &Function, stem: &str| function.cuda.is_some_and(|name| name.starts_with(stem));
    check_each(|function| {
        let limit = match function.group {
            "special" | "nn" | "la_nn" | "cr" | "complex" => f64::INFINITY,
            // CUDA's is the bare `tanh.approx`, whose documented error is too large to round from.
            _ if function.name == "fp16::h2tanh<bf16>" => 2.0,
            "elementary" if !["scalbln", "htanh", "h2tanh"].iter().any(|name| is_cudas(function, name)) => 2.5,
            _ => 1.0,
        };
        ratio(function).filter(|&ratio| ratio > limit).map(|ratio| format!("{} costs {ratio} of CUDA's", function.name))
    });
    for (group, limit) in [("elementary", 1.2), ("special", 1.5), ("la", 0.85)] {
        let ratios: Vec<_> = catalogue::select(&[group.to_owned()]).unwrap().into_iter().filter_map(ratio).collect();
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        assert!(mean <= limit, "{group} costs {mean} of CUDA's");
    }
}

/// The functions that miss their group's limit on the modelled time.
const MISSES: [&str; 5] = ["expf", "exp10f", "exp2f", "rsqrtf", "rsqrt"];

#[test]
fn only_the_known_misses_exceed_their_limit_on_time() {
    let (times, costs) = (results::load::<Modelled>().unwrap(), results::load::<Costs>().unwrap());
    let ratio = |function: &Function| times.get(function.name)?.ratio(Range::Typical);
    check_each(|function| {
        let limit = match (function.group, function.results[0]) {
            ("elementary", Kind::F32) | ("special", _) => 1.5,
            ("elementary", Kind::F64) => 1.3,
            ("la", _) => 1.05,
            ("nn", Kind::F16 | Kind::Bf16) => 1.0,
            ("nn", Kind::F32) => return (costs[function.name].imf.slots > 80.0).then(|| function.name.to_owned()),
            _ => return None,
        };
        let (name, ratio) = (function.name, ratio(function)?);
        ((ratio > limit) != MISSES.contains(&name)).then(|| format!("{name} takes {ratio} of CUDA's, for {limit}"))
    });
    let summary = summarise(catalogue::all().iter().filter_map(|function| Some((function, ratio(function)?))));
    let special = summary.iter().find(|row| row.group == "special" && row.format == "all").unwrap();
    assert!(special.mean <= 0.7, "{special:?}");
}

#[test]
fn the_activations_meet_their_targets() {
    let times = results::load::<Modelled>().unwrap();
    for (group, formats, ranges, mean, worst) in [
        ("la_nn", &["f32"][..], &[Range::Typical, Range::Masked][..], 0.9, 1.1),
        ("nn", &["f32"], &[Range::Typical], 1.7, 2.2),
        ("nn", &["f16", "bf16"], &[Range::Wide, Range::Masked], 1.2, 2.0),
    ] {
        let functions = catalogue::select(&[group.to_owned()]).unwrap();
        for &range in ranges {
            // Pairs have no modelled time.
            let summary = summarise(functions.iter().filter_map(|&f| Some((f, times.get(f.name)?.ratio(range)?))));
            for &format in formats {
                let row = summary.iter().find(|row| row.format == format).unwrap();
                assert!(row.functions == 10 && row.mean <= mean && row.worst <= worst, "{range:?}: {row:?}");
            }
        }
    }
}

#[test]
fn correct_rounding_meets_its_targets() {
    let times = results::load::<Modelled>().unwrap();
    let tier = catalogue::select(&["cr".to_owned()]).unwrap();
    for (format, class, range, mean, worst) in [
        ("f64", Class::LowRate, Range::Typical, 0.25, 0.5),
        ("f32", Class::LowRate, Range::Typical, 2.5, 4.0),
        ("f64", Class::H100, Range::Typical, 2.0, f64::INFINITY),
        ("f32", Class::H100, Range::Typical, 1.7, 3.2),
        ("f32", Class::H100, Range::Masked, 2.2, f64::INFINITY),
    ] {
        let summary = summarise(tier.iter().filter_map(|&f| Some((f, times[f.name].ratio_in(class, range)?))));
        let row = summary.iter().find(|row| row.format == format).unwrap();
        assert!(row.functions == 31 && row.mean <= mean && row.worst <= worst, "{class:?}, {range:?}: {row:?}");
    }
    // Each beats CUDA's `f64` function even without the conversions.
    for function in tier.iter().filter(|function| function.results == [Kind::F32] && function.cuda.is_some()) {
        let double = &times[function.cuda.unwrap().strip_suffix('f').unwrap()];
        assert!(times[function.name].imf.typical < double.cuda.as_ref().unwrap().typical, "{}", function.name);
    }
}

/// The functions that miss their limit on the time of an array.
const ARRAY_MISSES: [&str; 5] = ["expf", "exp10f", "exp2f", "rsqrtf", "rsqrt"];

#[test]
fn only_the_known_misses_exceed_their_limit_on_arrays() {
    let (arrays, singles) = (results::load::<OfArrays>().unwrap(), results::load::<Modelled>().unwrap());
    check_each(|function| {
        let name = function.name;
        generic_path(function).filter(|_| singles.contains_key(name))?;
        let Some(OfArrays(times)) = arrays.get(name) else {
            return Some(format!("run `./dev lab cost --arrays --record '{name}'`"));
        };
        let limit = match (function.group, function.results[0]) {
            ("elementary", Kind::F32) => 1.5,
            ("elementary", _) => 1.3,
            ("la", _) => 1.005,
            _ => return None,
        };
        let ratio = times.ratio(Range::Typical)?;
        ((ratio > limit) != ARRAY_MISSES.contains(&name))
            .then(|| format!("{name} takes {ratio} of CUDA's, for {limit}"))
    });
}

/// The functions that miss their limit on registers, with what each takes.
const REGISTER_MISSES: [(&str, u32); 5] =
    [("cr::acosf", 34), ("cr::acospif", 34), ("cr::erfcf", 34), ("cr::lgammaf", 36), ("cr::tgammaf", 34)];

#[test]
fn only_the_known_misses_exceed_their_limit_on_registers() {
    let costs = results::load::<Costs>().unwrap();
    check_each(|function| {
        let (registers, has_stack) = match (function.group, function.name) {
            ("cr", _) if function.arguments == [Kind::F32] => (32, false),
            ("cr", _) => (64, true),
            (_, "jn" | "jnf" | "yn" | "ynf") => (64, false),
            _ => return None,
        };
        let cost = &costs[function.name].imf;
        let miss = REGISTER_MISSES.iter().find(|(name, _)| *name == function.name);
        let fits = miss.map_or(cost.registers <= registers, |&(_, known)| cost.registers == known);
        (!fits || cost.stack > 0 && !has_stack).then(|| format!("{} takes {cost:?}", function.name))
    });
}

/// `cost --record` writes both files, so the test of the slots notices a stale time. This one holds the way to the times,
/// on a plain function, one with a table, and one with two results.
#[test]
fn the_source_gives_the_recorded_times() {
    let records = results::load::<Modelled>().unwrap();
    check_each(|f| {
        let is_recorded = |class| records.get(f.name).is_some_and(|record| record.sides(class).is_some());
        (Class::ALL.map(is_recorded) != [is_timed(f); 2]).then(|| format!("run `./dev lab cost --record '{}'`", f.name))
    });

    let functions = ["expf", "j0f", "sincosf"].map(|name| catalogue::find(name).unwrap());
    let checkout =
        Checkout::around(Path::new(".")).unwrap().building_in(Path::new(env!("CARGO_TARGET_TMPDIR")).join("cost"));
    let arrays = results::load::<OfArrays>().unwrap();
    for calls in [Calls::Single, Calls::Arrays] {
        let sides = Class::ALL.map(|class| {
            (
                Loops::of_imf(&checkout, &functions, class, calls).unwrap(),
                Loops::of_cuda(&functions, class, calls).unwrap(),
            )
        });
        for function in functions {
            let pair = |(ours, theirs): &(Loops, Loops)| Pair {
                imf: ours.time(function).unwrap(),
                cuda: Some(theirs.time(function).unwrap()),
            };
            let (recorded, option) = match calls {
                Calls::Single => (&records[function.name], ""),
                Calls::Arrays => (&arrays[function.name].0, " --arrays"),
            };
            let now = Modelled::new(function, pair(&sides[0]), pair(&sides[1]));
            assert_eq!(&now, recorded, "run `./dev lab cost{option} --record`");
        }
    }

    let (rows, merges) = imf_lab::rows::model(&checkout).unwrap();
    let recorded = (results::load::<results::RowCost>().unwrap(), results::load::<results::MergeCost>().unwrap());
    rows.iter().for_each(|now| assert_eq!(now, &recorded.0[&now.function], "run `./dev lab rows --record`"));
    merges.iter().for_each(|now| assert_eq!(now, &recorded.1[&now.function], "run `./dev lab rows --record`"));
}

#[test]
fn the_weights_are_the_fitted_ones_and_predict_the_half_held_out() {
    let recording = Recording::read(Path::new(RECORDINGS)).unwrap();
    assert_eq!(recording.fit(), Weights::H100);
    let agreement = recording.agreement(Weights::H100);
    let errors = &agreement.held_out;
    assert!(errors.kernels >= agreement.fitted.kernels * 9 / 10, "{agreement:?}");
    // The figures of docs/speed.md.
    assert!(errors.median < 0.0265 && errors.ninth_decile < 0.0815, "{errors:?}");
    for (modelled, measured) in agreement.modelled.iter().zip(&agreement.measured) {
        assert!((modelled.mean - measured.mean).abs() < 0.0355, "{modelled:?}, {measured:?}");
    }
    assert!(errors.worst <= 0.21 && agreement.fitted.worst <= 0.21, "{agreement:?}");
    assert!(agreement.same_registers >= 0.925 && agreement.near_registers >= 0.99, "{agreement:?}");

    // Wrong weights must show.
    let mut flattering = Weights::H100;
    flattering.double = 1.0;
    assert!(recording.agreement(flattering).held_out.ninth_decile > 0.15);
}

fn counts(instructions: &[(&str, f64)]) -> Counts {
    let mut counts = Counts::default();
    counts.instructions.extend(instructions.iter().map(|&(form, count)| (form.to_owned(), count)));
    counts
}

#[test]
fn the_product_unit_gives_the_measured_times_of_products() {
    let text = std::fs::read_to_string(Path::new(RECORDINGS).join("instructions.tsv")).unwrap();
    let error = |instruction: &str, form, class| {
        let time = text.lines().find_map(|line| line.strip_prefix(instruction)).unwrap().trim();
        (Weights::H100.slots(class, &counts(&[(form, 1.0)])) * 1.145 / time.parse::<f64>().unwrap() - 1.0).abs()
    };
    for class in Class::ALL {
        assert!(error("mad.lo.u32", "IMAD", class) < 0.01 && error("mul.hi.u32", "IMAD.WIDE", class) < 0.01);
        // A product taken for a full-rate instruction must show, and so must a high one taken for a low one.
        assert!(error("mad.lo.u32", "FFMA", class) > 0.4 && error("mul.hi.u32", "IMAD", class) > 0.4);
    }
}

#[test]
fn f64_work_planted_among_integers_takes_64_slots_only_at_the_low_rate() {
    let integers = [("IMAD.WIDE", 5.0), ("LOP3", 10.0)];
    for (form, is_f64) in [("DFMA", true), ("DSETP", true), ("F2F.F64", true), ("I2F.F64", true), ("I2F", false)] {
        let planted = counts(&[integers[0], integers[1], (form, 3.0)]);
        let [h100, low_rate] = Class::ALL.map(|class| Weights::H100.slots(class, &planted));
        assert!(h100 < 30.0, "{form}: {h100}");
        assert!(if is_f64 { (192.0..192.1).contains(&low_rate) } else { low_rate == h100 }, "{form}: {low_rate}");
    }
}

/// `pow` does most of its work in a function that is not inlined.
#[test]
fn at_the_low_rate_cudas_functions_take_what_their_f64_instructions_do() {
    let instructions = [("exp", 15.0), ("log", 30.0), ("pow", 87.0), ("expf", 0.0)];
    let functions = instructions.map(|(name, _)| catalogue::find(name).unwrap());
    let theirs = Loops::of_cuda(&functions, Class::LowRate, Calls::Single).unwrap();
    for (function, (name, count)) in functions.into_iter().zip(instructions) {
        let demand = Weights::H100.demand(Class::LowRate, &theirs.counts(function, Range::Typical).unwrap());
        assert!((demand.double - 64.0 * count).abs() < 1.0, "{name}: {demand:?}");
        assert!(theirs.time(function).unwrap().typical >= 64.0 * count, "{name}");
    }
}

#[test]
fn the_cache_model_gives_the_measured_times_of_table_loads() {
    let text = std::fs::read_to_string(Path::new(RECORDINGS).join("instructions.tsv")).unwrap();
    let pattern = regex::Regex::new("of ([0-9]+) bytes from a random one of ([0-9]+) rows[^\t]*\t([0-9.]+)").unwrap();
    let loads: Vec<_> = pattern.captures_iter(&text).map(|found| found.extract().1).collect();
    assert_eq!(loads.len(), 12);
    let mut rng = fastrand::Rng::with_seed(0);
    for [bytes, rows, time] in loads {
        let (bytes, rows): (u64, u64) = (bytes.parse().unwrap(), rows.parse().unwrap());
        let mut warp = || cache_cycles(bytes as usize, &[(); 32].map(|()| Some(bytes * rng.u64(..rows))));
        let slots = 4.0 * (0..500).map(|_| warp()).sum::<usize>() as f64 / 500.0;
        // The file's unit is 1.145 slots. Its loop takes 7.1 slots for the address and the xors, however quick the load.
        let measured = time.parse::<f64>().unwrap() / 1.145;
        assert!((slots.max(7.1) / measured - 1.0).abs() < 0.1, "{bytes} bytes, {rows} rows: {slots} for {measured}");
    }
}

#[test]
fn a_summary_counts_an_alias_once_keeps_the_formats_apart_and_leaves_out_exact_functions() {
    let ratios = [("i0f", 2.0), ("cyl_bessel_i0f", 2.0), ("j0f", 0.125), ("j0", 4.0), ("fmod", 9.0)];
    let summary = summarise(ratios.map(|(name, ratio)| (catalogue::find(name).unwrap(), ratio)));
    let rows =
        summary.iter().map(|row| format!("{} {} {:.3} {}", row.format, row.functions, row.mean, row.worst_function));
    assert_eq!(rows.collect::<Vec<_>>(), ["all 3 1.000 j0", "f32 2 0.500 i0f", "f64 1 4.000 j0"]);
}

#[test]
fn a_wide_range_stays_in_the_domain_and_a_mask_takes_the_rare_path() {
    let records = results::load::<Modelled>().unwrap();
    let cuda = |name: &str, range| records[name].cuda.as_ref().unwrap().on(range);
    assert_eq!(cuda("asinf", Range::Wide), None);
    // CUDA's `expf` has no branch, and its `exp` has one for large arguments.
    assert_eq!(cuda("expf", Range::Masked), cuda("expf", Range::Typical));
    assert!(cuda("exp", Range::Masked) > cuda("exp", Range::Typical));
}
