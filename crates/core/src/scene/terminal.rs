//! A scene as lines of text, with or without colour.

use unicode_width::UnicodeWidthStr;

use super::canvas::{COVERED, Canvas, MAX_SIDE, ROWS_A_CELL, SMALL_TEXT, Spot, is_cage};
use super::{Bounds, Figure, Scene, Shape, Tone};

impl Scene {
    /// The board as lines of text. Without `colour`, a highlighted place shows `?` (focus), `~` (basis) or `!` (fault).
    pub fn to_terminal(&self, colour: bool) -> String {
        let Bounds { left, top, right, bottom } = self.bounds;
        let is_crowded = |figure: &Figure| {
            is_cage(figure) || matches!(figure.shape, Shape::Text { size, centred: true, .. } if size < SMALL_TEXT)
        };
        let per_cell = if self.figures.iter().any(is_crowded) { 6.0 } else { 4.0 };
        let (left, top) = ((left * 2.0).floor() / 2.0, (top * 2.0).round() / 2.0);
        let label_ends = self.figures.iter().map(|figure| match &figure.shape {
            Shape::Text { at: (x, _), text, centred: false, .. } => ((x - left) * per_cell) as usize + text.width() + 4,
            _ => 0,
        });
        let width = label_ends.fold(((right - left) * per_cell) as usize + 3, usize::max).min(MAX_SIDE);
        let height = (((bottom - top) * ROWS_A_CELL).round() as usize + 1).min(MAX_SIDE);
        let mut canvas = Canvas::new((left, top), per_cell, width, height);
        self.figures.iter().for_each(|figure| canvas.draw(figure));
        let text: String =
            canvas.spots.chunks(width).map(|row| if colour { coloured(row) } else { plain(row) }).collect();
        text.trim_matches('\n').to_string() + "\n"
    }
}

fn trimmed(row: &[Spot]) -> &[Spot] {
    &row[..row.iter().rposition(|spot| spot.symbol != ' ' || spot.ground.is_some()).map_or(0, |last| last + 1)]
}

fn plain(row: &[Spot]) -> String {
    let symbol = |(index, spot): (usize, &Spot)| {
        let ends_patch = row.get(index + 1).is_none_or(|next| next.ground != spot.ground);
        match spot.ground {
            Some(Tone::Focus) if ends_patch && !spot.lettered => '?',
            Some(Tone::Basis) if ends_patch && !spot.lettered && spot.symbol == ' ' => '~',
            Some(Tone::Fault) if ends_patch && !spot.lettered => '!',
            _ => spot.symbol,
        }
    };
    trimmed(row).iter().enumerate().map(symbol).filter(|&symbol| symbol != COVERED).chain(['\n']).collect()
}

fn coloured(row: &[Spot]) -> String {
    let (mut line, mut current) = (String::new(), String::new());
    for spot in trimmed(row).iter().filter(|spot| spot.symbol != COVERED) {
        if current != style(spot) {
            current = style(spot);
            line.push_str(&current);
        }
        line.push(spot.symbol);
    }
    line + if current.is_empty() { "\n" } else { "\x1b[0m\n" }
}

/// What follows from a step is also underlined, so that it does not differ by colour alone.
fn style(spot: &Spot) -> String {
    let colour = match spot.tone {
        Tone::Grid | Tone::Tint | Tone::Mark => ";90",
        Tone::Answer | Tone::Shade => ";36",
        Tone::Faint | Tone::Supposed => ";35",
        _ if spot.lettered => ";1",
        _ => "",
    };
    let ground = match spot.ground {
        None => "",
        Some(Tone::Fault) => ";41",
        Some(Tone::Focus) => ";43;4",
        Some(_) => ";42",
    };
    format!("\x1b[0{colour}{ground}m")
}
