//! Intel's names with an accuracy, in `libdevice.10.bc`.

use imf_dist::export::{Export, Prototype};

use crate::built;
use crate::compilers::{clang, kernels};
use crate::libdevice::{check_bits, signatures};

/// Intel's `sycl/builtins.hpp` declares 54 functions in three accuracies.
#[test]
fn each_of_intels_162_names_has_its_plain_functions_type() {
    let defined = signatures(&built().join("libdevice.10.bc"));
    let plain = Vec::from_iter(defined.keys().filter_map(|name| name.strip_suffix("_ha")));
    assert_eq!(plain.len(), 54);
    for (name, suffix) in plain.iter().flat_map(|&name| ["_ha", "_la", "_ep"].map(|suffix| (name, suffix))) {
        assert_eq!(defined.get(&format!("{name}{suffix}")), Some(&defined[name]), "{name}{suffix}");
    }
}

/// This goes by the Rust paths, and not by `intel_prototypes`.
#[test]
fn ha_is_the_default_tier_and_la_and_ep_are_la() {
    let all = Export::all();
    let find = |name: &str| all.iter().copied().find(|export| export.name == name);
    let defined = signatures(&built().join("libdevice.10.bc"));
    for (suffix, tier) in [("_ha", ""), ("_la", "la::"), ("_ep", "la::")] {
        let plain = defined.keys().filter_map(|name| name.strip_prefix("__imf_")?.strip_suffix(suffix));
        let exports = Vec::from_iter(plain.map(|name| find(&format!("{tier}{name}")).or(find(name)).unwrap()));
        let intels = |export: &Export| Prototype {
            name: format!("__imf_{}{suffix}", export.name.trim_start_matches(tier)),
            ..export.prototype()
        };
        check_bits(&clang(&kernels(&exports, intels)), &exports);
    }
}
