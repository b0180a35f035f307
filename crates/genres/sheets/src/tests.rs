//! What the shared tests do not cover.

mod cryptarithm;
mod kanaore;
mod makkuro;
pub mod samples;
mod stained_glass;

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::error::ErrorKind;
use enpitsu_core::prelude::*;
use enpitsu_core::scene::Scene;
use enpitsu_formats::{Formats, read_as, to_text};
use enpitsu_services::check::{Standing, check};
use enpitsu_services::generate::{Generated, generate};

/// More work than any check here should need.
const AMPLE: u64 = 100_000_000;

fn genre(id: &str) -> Genre {
    *crate::GENRES.iter().find(|genre| genre.id == id).unwrap()
}

/// The first line names the genre.
fn parsed(text: &str) -> Result<Puzzle> {
    Ok(read_as(text, genre(text.lines().next().unwrap()))?.puzzle)
}

fn standing(text: &str, rows: &[&str], work: u64) -> std::result::Result<Standing, ErrorKind> {
    let puzzle = parsed(text).unwrap();
    let Formats::Sheet(sheet) = Formats::of(puzzle.genre) else { unreachable!() };
    let answer = sheet.answer(&puzzle, &Vec::from_iter(rows.iter().map(|row| row.to_string()))).unwrap();
    let judged = check(&puzzle, &answer, &Budget::unlimited().with_total_work(work));
    judged.map(|judgement| judgement.status).map_err(|error| error.kind())
}

fn easy(id: &str) -> Order {
    Order { difficulty: Some(Difficulty::Easy), ..Order::new(genre(id)) }
}

fn made(order: Order) -> Generated {
    generate(&order, 0, &Budget::unlimited()).unwrap()
}

#[test]
fn the_users_words_are_used() {
    let text = to_text(&made(Order { words: vec!["がくもん".into()], ..easy("block-puzzle") }).puzzle);
    assert!(text.contains("[words]\nがくもん\n"), "{text}");
    let error = generate(&Order { words: vec!["AB".into()], ..easy("kanaore") }, 0, &Budget::unlimited()).unwrap_err();
    assert!(error.to_string().contains("too few"), "{error}");
}

#[test]
fn kana_come_from_the_built_in_list() {
    for genre in ["kanaore", "block-puzzle"] {
        let text = to_text(&made(Order { variants: vec!["kana".into()], ..easy(genre) }).puzzle);
        assert!(text.contains(|c| ('ぁ'..='ん').contains(&c)) && !text.contains(char::is_uppercase), "{text}");
    }
}

#[test]
fn the_drawn_solution_shows_the_picture() {
    let picture = "##...\n##...\n##...\n##...\n##...".parse().unwrap();
    let made = made(Order { picture: Some(picture), ..easy("stained-glass") });
    let mut area = 0.0;
    for figure in &Scene::new(&made.puzzle, &made.solution).figures {
        if let (Tone::Shade, Shape::Polygon { points }) = (figure.tone, &figure.shape) {
            assert!(points.iter().all(|&(x, _)| x <= 2.0));
            let sides = points.iter().zip(points.iter().cycle().skip(1));
            area += sides.map(|((x1, y1), (x2, y2))| x1 * y2 - x2 * y1).sum::<f32>().abs() / 2.0;
        }
    }
    assert_eq!(area, 10.0);
}
