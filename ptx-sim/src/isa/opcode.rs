//! An opcode such as `fma.rn.ftz.f32`, taken apart.

use crate::address::Space;
use crate::float::Rounding;
use crate::program::{Order, Scope};
use crate::types::Type;

/// More parts than any instruction has.
const MAX_MODIFIERS: usize = 16;

pub struct Opcode<'a> {
    pub name: &'a str,
    /// The modifiers and types that no decoder has taken yet.
    modifiers: Vec<&'a str>,
}

impl<'a> Opcode<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut parts = text.splitn(MAX_MODIFIERS, '.');
        Self { name: parts.next().unwrap_or_default(), modifiers: parts.collect() }
    }

    pub fn is_used_up(&self) -> bool {
        self.modifiers.is_empty()
    }

    /// Whether any of `names` is still there.
    pub fn has(&self, names: &[&str]) -> bool {
        self.modifiers.iter().any(|text| names.contains(text))
    }

    /// The name of the sources' type, even if it is a narrow pair, which is no [`Type`].
    pub fn last_type_name(&self) -> Option<&'a str> {
        self.modifiers.iter().rfind(|text| text.ends_with("x2") || Type::from_name(text).is_some()).copied()
    }

    /// Takes the first modifier that `meaning` recognises.
    pub fn take<T>(&mut self, meaning: impl Fn(&'a str) -> Option<T>) -> Option<T> {
        let (index, value) = self.modifiers.iter().enumerate().find_map(|(i, text)| Some((i, meaning(text)?)))?;
        self.modifiers.remove(index);
        Some(value)
    }

    pub fn flag(&mut self, name: &str) -> bool {
        self.choice(&[(name, ())]).is_some()
    }

    pub fn choice<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        self.take(|text| choices.iter().find(|(name, _)| *name == text).map(|&(_, value)| value))
    }

    /// Takes the next type, from the left.
    pub fn ty(&mut self) -> Option<Type> {
        self.take(Type::from_name)
    }

    /// Takes the next type, if it is one of `names`.
    pub fn type_among(&mut self, names: &[&str]) -> Option<Type> {
        self.ty().filter(|&ty| names.iter().any(|name| Type::from_name(name) == Some(ty)))
    }

    /// The type of the sources.
    pub fn last_type(&self) -> Option<Type> {
        self.modifiers.iter().rev().find_map(|text| Type::from_name(text))
    }

    pub fn rounding(&mut self) -> Option<Rounding> {
        use Rounding::{Down, NearestEven, TowardZero, Up};
        self.choice(&[("rn", NearestEven), ("rz", TowardZero), ("rm", Down), ("rp", Up)])
    }

    pub fn space(&mut self) -> Space {
        let space = self.take(|text| match text {
            "global" => Some(Space::Global),
            "const" => Some(Space::Const),
            "shared" | "shared::cta" | "shared::cluster" => Some(Space::Shared),
            "local" | "param" | "param::entry" | "param::func" => Some(Space::Local),
            _ => None,
        });
        space.unwrap_or(Space::Generic)
    }

    /// With no clusters, a cluster is one block.
    pub fn scope(&self) -> Scope {
        if self.has(&["cta", "cluster"]) { Scope::Block } else { Scope::Device }
    }

    pub fn order(&self) -> Order {
        let (is_volatile, releases) = (self.has(&["volatile"]), self.has(&["release", "acq_rel"]));
        let is_atomic = matches!(self.name, "atom" | "red") || self.has(&["relaxed", "acquire"]);
        let scope = (is_atomic || is_volatile || releases).then(|| self.scope());
        Order {
            scope,
            is_volatile,
            is_cached: self.has(&["nc"]),
            acquires: self.has(&["acquire", "acq_rel"]),
            releases,
        }
    }

    /// Drops ordering and caching modifiers: one access happens at a time here, and there is no cache.
    pub fn drop_memory_hints(&mut self) {
        const ORDERS: &[&str] = &["weak", "volatile", "relaxed", "acquire", "release", "acq_rel", "sc"];
        const SCOPES: &[&str] = &["cta", "cluster", "gpu", "gl", "sys"];
        const CACHING: &[&str] = &["nc", "ca", "cg", "cs", "lu", "cv", "wb", "wt"];
        self.modifiers.retain(|text| {
            let is_cache_level = text.starts_with("L1") || text.starts_with("L2");
            !is_cache_level && ![ORDERS, SCOPES, CACHING].iter().any(|hints| hints.contains(text))
        });
    }
}
