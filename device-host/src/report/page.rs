//! The report's HTML.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Entry, LIBRARIES, Measured};

/// The positions in [`LIBRARIES`] of those with a GPU cost, and of those with a host time.
const ON_GPU: [usize; 3] = [0, 1, 2];
const ON_HOST: [usize; 3] = [0, 3, 4];

pub fn render(entries: &[Entry], plots: &[String], libdevice_place: Option<&str>, samples: usize) -> String {
    let mut names = LIBRARIES.to_vec();
    for guest in entries.iter().flat_map(guests) {
        if !names[LIBRARIES.len()..].contains(&guest.library.as_str()) {
            names.push(&guest.library);
        }
    }
    let groups =
        [("largest error", (0..names.len()).collect()), ("GPU cost", ON_GPU.to_vec()), ("host time", ON_HOST.to_vec())];
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "imf: accuracy and cost" }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "imf: accuracy and cost" }
                p {
                    "Errors are the largest found against MPFR, in ulp, on the inputs that each function's section names. "
                    "The true maximum may be larger. "
                    "A star marks a library that also gave a wrong NaN, infinity or sign of zero. "
                    @if let Some(place) = libdevice_place { strong { "libdevice ran on " (place) "." } " " }
                    "imf, the libm crate and std ran on the host."
                }
                @for entry in entries {
                    @if let Some(unit) = entry.unit { p { "† The errors of " (entry.function) " are in " (unit) "." } }
                }
                p {
                    "GPU cost is in issue slots on sm_90, by the cost model. Host time is in nanoseconds for a scalar "
                    "call. Click a heading to sort, or a function to see its section."
                }
                table {
                    thead {
                        tr {
                            td {}
                            @for (title, columns) in &groups { th.first colspan=(columns.len()) { (title) } }
                        }
                        tr {
                            th { button { "function" } }
                            @for (_, columns) in &groups {
                                @for &library in columns { th.first[library == 0] { button { (names[library]) } } }
                            }
                        }
                    }
                    tbody { @for entry in entries { (row(entry, &names[LIBRARIES.len()..])) } }
                }
                @for (entry, plot) in entries.iter().zip(plots) { (details(entry, samples)) figure { (PreEscaped(plot)) } }
                script { (PreEscaped(include_str!("page.js"))) }
            }
        }
    };
    page.into_string()
}

fn guests(entry: &Entry) -> impl Iterator<Item = &Measured> {
    entry.libraries.iter().skip(LIBRARIES.len()).flatten()
}

fn row(entry: &Entry, guest_names: &[&str]) -> Markup {
    let figure =
        |library: usize, field: fn(&Measured) -> Option<f64>| entry.libraries[library].as_ref().and_then(field);
    let guests = guest_names.iter().map(|name| guests(entry).find(|guest| guest.library == *name));
    let all = entry.libraries[..LIBRARIES.len()].iter().map(Option::as_ref).chain(guests);
    html! {
        tr {
            td { a href={ "#" (entry.function) } { (entry.function) } @if let Some(unit) = entry.unit { abbr title={ "in " (unit) } { "†" } } }
            @for (library, found) in all.enumerate() {
                (cell(found.map(|found| found.error), 2, found.map_or(0, |found| found.wrong), library == 0))
            }
            @for library in ON_GPU { (cell(figure(library, |found| found.gpu_slots), 0, 0, library == 0)) }
            @for library in ON_HOST { (cell(figure(library, |found| found.host_nanoseconds), 1, 0, library == 0)) }
        }
    }
}

/// A function's inputs, and every count.
fn details(entry: &Entry, samples: usize) -> Markup {
    let titles = [
        "version",
        "inputs",
        "largest error",
        "at",
        "mean error",
        "misrounded",
        "wrong special results",
        "first at",
        "breaks of monotonicity",
    ];
    let is_timed = entry.libraries.iter().flatten().any(|found| found.sycl_nanoseconds.is_some());
    html! {
        h2 id=(entry.function) { (entry.function) @if entry.unit.is_some() { "†" } }
        p {
            @if entry.given {
                "Each file is judged on its own inputs, and the libraries on those of all the files. "
                "Breaks are counted between successive rows."
            } @else {
                "The inputs are " (samples) " typical ones, and then all others of a format of 16 bits or fewer, or else "
                "the edges and as many each of spaced and random ones."
            }
            @for (position, (low, high)) in (1..).zip(&entry.domain) {
                " Argument " (position) " is kept from " (format!("{low:?} to {high:?}")) "."
            }
        }
        table {
            tr { td {} @for title in titles { th { (title) } } @if is_timed { th { "ns an element under SYCL" } } }
            @for found in entry.libraries.iter().flatten() {
                tr {
                    th { (found.library) }
                    (text(&found.version))
                    td { (found.inputs) }
                    (cell(Some(found.error), 4, 0, false))
                    (text(&found.worst))
                    (cell(Some(found.mean), 4, 0, false))
                    td { (found.misrounded) }
                    td { (found.wrong) }
                    (text(&found.first_wrong))
                    td { (found.breaks) }
                    @if is_timed { (cell(found.sycl_nanoseconds, 2, 0, false)) }
                }
            }
        }
    }
}

fn text(text: &Option<String>) -> Markup {
    html! { td.text { (text.as_deref().unwrap_or("–")) } }
}

fn cell(value: Option<f64>, decimals: usize, wrong: usize, is_first: bool) -> Markup {
    html! {
        td.first[is_first] data-value=[value] {
            @match value {
                Some(value) if value < 1e4 => (format!("{value:.decimals$}")),
                Some(value) => (format!("{value:.1e}")),
                None => "–",
            }
            @if wrong > 0 { abbr title={ (wrong) " wrong special results" } { "*" } }
        }
    }
}
