//! What the activations promise beyond their bounds.

use device_host::runner::Runner;
use device_host::value::from_f64;
use device_host::{Group, Kind, inputs};
use imf_lab::results::{self, Costs};
use ptx_sim::Approximations;

use crate::check_each;

#[test]
fn the_infinities_give_the_limits() {
    check_each(|function| {
        let name = function.name.strip_prefix("nn::")?.split('<').next()?;
        let limits = match name {
            "sigmoid" => [0.0, 1.0],
            "softplus" => [0.0, f64::INFINITY],
            "log_sigmoid" => [f64::NEG_INFINITY, -0.0],
            _ if name.ends_with("_grad") => [-0.0, 1.0],
            _ => [-0.0, f64::INFINITY],
        };
        let [ends, limits] =
            [[f64::NEG_INFINITY, f64::INFINITY], limits].map(|x| x.map(|x| from_f64(function.results[0], x)));
        function.first_difference(&ends, &limits, &function.evaluate(&ends))
    });
}

/// A bracket has two approximations, so their errors must also be tried in opposite directions.
#[test]
fn no_mixture_of_documented_errors_changes_a_16_bit_result() {
    let simulator = crate::kernels::simulator("sm_90");
    check_each(|function| {
        let is_narrow = function.group() == Group::Nn && matches!(function.results[0], Kind::F16 | Kind::Bf16);
        let arguments = is_narrow.then(|| inputs::standard(function, 0, 0))?;
        let expected = function.evaluate(&arguments);
        (0..3).find_map(|seed| {
            let found = simulator.with(Approximations::Scattered(seed)).run(function, &arguments).unwrap();
            function.first_difference(&arguments, &expected, &found)
        })
    });
}

#[test]
fn an_f32_map_stays_bound_by_memory() {
    let costs = results::load::<Costs>().unwrap();
    check_each(|function| {
        let slots = costs[function.name].imf.slots;
        let is_over = function.group() == Group::Nn && function.results == [Kind::F32] && slots > 80.0;
        is_over.then(|| format!("{} takes {slots} slots", function.name))
    });
}
