//! Runs a kernel on the simulator, and notes each choice that it makes: every comparison, clamp and table read.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use device_host::Function;
use ptx_sim::{Launch, Memory, Module};
use regex::{Captures, Regex};

const BLOCK: u32 = 32;

/// What a site chose last: [`NOT_REACHED`], an outcome, or the complement of the address that it read.
pub type Choice = u32;
pub const NOT_REACHED: Choice = 0;

/// A module's variables and functions, in order, each after its name.
pub struct Items<'a> {
    header: &'a str,
    items: Vec<&'a str>,
    named: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Items<'a> {
    pub fn new(ptx: &'a str) -> Self {
        let name = Regex::new(r"(?m)^(?:[.a-z ]*\.func +\([^)]*\)|\.)[^/\n]*?([[:word:]$]+)(?:\(|\[|$| =|;)").unwrap();
        let (header, mut rest) = ptx.split_at(ptx.find(".address_size 64").unwrap() + ".address_size 64".len());
        let (mut items, mut named) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        while let Some(semicolon) = rest.find(';') {
            let has_body = rest[..semicolon].contains("\n{\n");
            let item;
            (item, rest) = rest.split_at(if has_body { rest.find("\n}\n").unwrap() + 2 } else { semicolon + 1 });
            named.entry(name.captures(item).expect(item).extract::<1>().1[0]).or_default().push(items.len());
            items.push(item);
        }
        Self { header, items, named }
    }

    /// The header, the kernel and all that it names.
    fn needed_by(&self, kernel: &str) -> Vec<&'a str> {
        let (mut wanted, mut pending) = (BTreeSet::new(), self.named[kernel].clone());
        while let Some(index) = pending.pop() {
            if wanted.insert(index) {
                let code = self.items[index].lines().flat_map(|line| line.split("//").next());
                let words = code.flat_map(|line| line.split(|c: char| !(c.is_alphanumeric() || "_$".contains(c))));
                pending.extend(words.filter_map(|word| self.named.get(word)).flatten());
            }
        }
        [self.header].into_iter().chain(wanted.into_iter().map(|index| self.items[index])).collect()
    }
}

/// A kernel that writes each row's choices to the first buffer in its memory.
pub struct Tracer<'a> {
    function: &'a Function,
    module: Module,
    sites: usize,
}

impl<'a> Tracer<'a> {
    pub fn new(items: &Items<'_>, function: &'a Function) -> Self {
        static SITE: LazyLock<Regex> = LazyLock::new(|| {
            let comparison = r"setp\.[[:graph:]]+[[:space:]]+(?<outcome>%?[[:word:]]+),[^;]*;";
            let clamp = r"(?:min|max)\.(?:NaN\.)?(?<type>[fsu](?:32|64))[[:space:]]+[[:graph:]]+,[[:space:]]*(?<operands>[^;]*);";
            let read = r"ld\.global\.nc\.[[:graph:]]+[[:space:]]+[^\[;]*\[(?<address>%[[:word:]]+)[^;]*;";
            Regex::new(&format!(r"(?:@!?%?[[:word:]]+[[:space:]]+)?(?-u:\b)(?:{comparison}|{clamp}|{read})")).unwrap()
        });
        // The comparisons of 192-bit arithmetic are carries, and following them would take most of the time.
        let is_traced = |item: &str| !item.split("\n{\n").next().unwrap().contains("3imf4wide");
        let (items, trace) = (items.needed_by(&function.kernel()), Memory::new().upload(&[0u32]));
        let sites: usize = items.iter().filter(|item| is_traced(item)).map(|item| SITE.find_iter(item).count()).sum();
        let mut places = (trace..).step_by(4);
        let mut with_note = |site: &Captures<'_>| {
            let outcome = |predicate: &str| format!("selp.u32 choice, 2, 1, {predicate};");
            let (before, note, after) = match (site.name("outcome"), site.name("address")) {
                (Some(predicate), _) => (&site[0], outcome(predicate.as_str()), ""),
                (_, Some(address)) => {
                    ("", format!("cvt.u32.u64 choice, {}; not.b32 choice, choice;", address.as_str()), &site[0])
                }
                _ => (
                    "",
                    format!("setp.lt.{} less, {}; {}", &site["type"], &site["operands"], outcome("less")),
                    &site[0],
                ),
            };
            let place = places.next().unwrap();
            format!(
                "{before} {{ .reg .pred less; .reg .b32 choice, row, lane; .reg .b64 place; {note}
                mov.u32 row, %ctaid.x; mov.u32 lane, %tid.x; mad.lo.u32 row, row, {BLOCK}, lane;
                mad.wide.u32 place, row, {}, {place}; st.global.u32 [place], choice; }} {after}",
                4 * sites
            )
        };
        let traced = |item| if is_traced(item) { SITE.replace_all(item, &mut with_note) } else { item.into() };
        Self { function, module: Module::parse(&String::from_iter(items.into_iter().map(traced))).unwrap(), sites }
    }

    /// For each row, the choice at each site.
    pub fn choices(&self, arguments: &[u64]) -> Vec<Vec<Choice>> {
        let (rows, mut memory) = (self.function.rows(arguments), Memory::new());
        let trace = memory.upload(&vec![NOT_REACHED; rows.next_multiple_of(BLOCK as usize) * self.sites]);
        let results = memory.upload(&vec![0u64; rows * self.function.results.len()]);
        let parameters = [memory.upload(arguments), results, rows as u64];
        let launch = Launch::linear(rows as u32, BLOCK);
        self.module.launch_unchecked(&self.function.kernel(), &launch, &parameters, &mut memory).unwrap();
        let choices = memory.download::<Choice>(trace, rows * self.sites).unwrap();
        (0..rows).map(|row| choices[row * self.sites..][..self.sites].to_vec()).collect()
    }
}
