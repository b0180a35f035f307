//! The plot of puzzles solved against time.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;

const CURVES: [(&str, RGBColor); 2] = [("enpitsu", RGBColor(43, 108, 176)), ("cspuz_core", RGBColor(205, 95, 30))];
const SHORTEST: f64 = 0.01;

/// `times` has the milliseconds of each puzzle, for us and for the peer.
pub fn solved_against_time(path: &Path, times: [Vec<f64>; 2], cut_off: f64) -> Result<()> {
    let area = SVGBackend::new(path, (720, 420)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(24)
        .x_label_area_size(44)
        .y_label_area_size(60)
        .build_cartesian_2d((SHORTEST..cut_off).log_scale(), 0..times[0].len())?;
    chart
        .configure_mesh()
        .light_line_style(WHITE)
        .label_style(("sans-serif", 15))
        .x_label_formatter(&|ms| ms.to_string())
        .x_desc("Milliseconds allowed for each puzzle")
        .y_desc("Puzzles solved and proved")
        .draw()?;
    for (times, (name, colour)) in times.iter().zip(CURVES) {
        let limits = (0..=120).map(|step| SHORTEST * (cut_off / SHORTEST).powf(f64::from(step) / 120.0));
        let points = limits.map(|limit| (limit, times.iter().filter(|&&ms| ms < limit.min(cut_off)).count()));
        chart
            .draw_series(LineSeries::new(points, colour.stroke_width(2)))?
            .label(name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], colour.stroke_width(2)));
    }
    chart.configure_series_labels().position(SeriesLabelPosition::LowerRight).label_font(("sans-serif", 16)).draw()?;
    Ok(area.present()?)
}
