//! Generating from the user's words and pictures.

use crate::{Budget, Difficulty, Generated, Generator, Scene};

fn easy(genre: &str) -> Generator {
    Generator::new(genre.parse().unwrap()).difficulty(Difficulty::Easy)
}

fn made(generator: Generator) -> Generated {
    generator.generate(0, &Budget::unlimited()).unwrap()
}

#[test]
fn the_users_words_are_used() {
    let text = made(easy("block-puzzle").words(vec!["か゛くもん".into()])).puzzle.to_text();
    assert!(text.contains("[words]\nがくもん\n"), "{text}");
    let error = easy("kanaore").words(vec!["AB".into()]).generate(0, &Budget::unlimited()).unwrap_err();
    assert!(error.to_string().contains("too few"), "{error}");
}

#[test]
fn kana_come_from_the_built_in_list() {
    for genre in ["kanaore", "block-puzzle"] {
        let text = made(easy(genre).variant("kana")).puzzle.to_text();
        assert!(text.contains(|c| ('ぁ'..='ん').contains(&c)) && !text.contains(char::is_uppercase), "{text}");
    }
}

#[test]
fn the_drawn_solution_shows_the_picture() {
    for genre in ["stained-glass", "tentai-show"] {
        let made = made(easy(genre).picture("##...\n##...\n##...\n##...\n##...".parse().unwrap()));
        let scene = Scene::new(&made.puzzle, &made.solution);
        let mut area = 0.0;
        for (_, tone, shape) in &scene.shapes {
            if let (crate::scene::Tone::Shade, crate::scene::Shape::Polygon { points }) = (tone, shape) {
                assert!(points.iter().all(|point| point.0 <= 2.0), "{genre}");
                let sides = points.iter().zip(points.iter().cycle().skip(1));
                area += sides.map(|(a, b)| a.0 * b.1 - b.0 * a.1).sum::<f32>().abs() / 2.0;
            }
        }
        assert_eq!(area, 10.0, "{genre}");
    }
}
