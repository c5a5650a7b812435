//! A function's error against its input, as SVG.

use anyhow::Result;
use plotters::prelude::*;

use super::Entry;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 5] = [
    RGBColor(0, 114, 178),
    RGBColor(86, 180, 233),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
];

/// The colours of guests, in turn.
const GUEST_COLOURS: [RGBColor; 4] =
    [RGBColor(0, 0, 0), RGBColor(230, 159, 0), RGBColor(128, 128, 128), RGBColor(240, 228, 66)];

/// Errors below this are drawn at it.
const FLOOR: f64 = 0.25;

pub fn draw(entry: &Entry) -> Result<String> {
    let styles =
        COLOURS.iter().enumerate().map(|(library, colour)| colour.stroke_width(if library == 0 { 3 } else { 1 }));
    let styles = styles.chain(GUEST_COLOURS.iter().cycle().map(|colour| colour.stroke_width(2)));
    let measured: Vec<_> =
        entry.libraries.iter().zip(styles).filter_map(|(library, style)| Some((library.as_ref()?, style))).collect();
    let longest_name = measured.iter().map(|(library, _)| library.library.chars().count() as u32).max().unwrap_or(0);
    let largest = measured.iter().flat_map(|(library, _)| &library.curve).map(|&(_, error)| error).fold(2.0, f64::max);
    // The axis is the base-2 logarithm.
    let (bottom, top) = (FLOOR.log2(), largest.log2() + 0.1 * (largest / FLOOR).log2());
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (640.max(560 + 8 * longest_name), 300)).into_drawing_area();
        area.fill(&WHITE)?;
        let (area, legend) = area.split_horizontally(530);
        let mut chart = ChartBuilder::on(&area)
            .caption(entry.function, ("sans-serif", 20))
            .margin(8)
            .x_label_area_size(40)
            .y_label_area_size(64)
            .build_cartesian_2d(entry.range.0..entry.range.1, bottom..top)?;
        let label = |height: &f64| {
            if *height < 10.0 { format!("{:.2}", height.exp2()) } else { format!("{:.0e}", height.exp2()) }
        };
        let mut mesh = chart.configure_mesh();
        let axis = entry.unit.map_or("first argument".to_owned(), |unit| format!("first argument; † {unit}"));
        mesh.x_desc(axis).y_desc(if entry.unit.is_some() { "largest error †" } else { "largest error, ulp" });
        mesh.y_labels(7).y_label_formatter(&label).x_labels(7);
        mesh.label_style(("sans-serif", 14)).max_light_lines(0).draw()?;
        for &(library, style) in measured.iter().rev() {
            let points = library.curve.iter().map(|&(x, error)| (x, error.max(FLOOR).log2()));
            chart.draw_series(LineSeries::new(points, style))?;
        }
        for (y, &(library, style)) in (50..).step_by(22).zip(&measured) {
            legend.draw(&PathElement::new([(0, y + 6), (18, y + 6)], style))?;
            legend.draw(&Text::new(library.library.as_str(), (24, y), ("sans-serif", 15)))?;
        }
        area.present()?;
    }
    Ok(svg)
}
