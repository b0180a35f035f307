//! The embedded font, and the system's for what it lacks.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use enpitsu_core::msg;
use enpitsu_core::words::Speaker;
use resvg::usvg::{Error, Options, Tree, fontdb};
use ttf_parser::Face;

/// A warning shows at most this many of the characters that no font has.
const MISSING_SHOWN: usize = 20;

/// The part of M PLUS 1 that pictures use, as an OpenType file.
pub static FONT: &[u8] = include_bytes!("../assets/Mplus1-Medium-subset.otf");
static FACE: LazyLock<Face> = LazyLock::new(|| Face::parse(FONT, 0).expect("the embedded font is valid"));

/// A CSS rule that carries the font.
pub fn css() -> String {
    format!("@font-face{{font-family:'M PLUS 1';src:url(data:font/otf;base64,{})}}", BASE64_STANDARD.encode(FONT))
}

/// The width of a text, in units of its size. A character of another font counts as a full square.
pub fn width(text: &str) -> f32 {
    let advance = |c: char| FACE.glyph_index(c).and_then(|glyph| FACE.glyph_hor_advance(glyph));
    text.chars().map(|c| advance(c).map_or(1.0, |units| f32::from(units) / f32::from(FACE.units_per_em()))).sum()
}

pub struct Fonts {
    database: Arc<fontdb::Database>,
    /// The characters that no font has.
    missing: BTreeSet<char>,
}

impl Fonts {
    /// The system's fonts are read only if the texts need them, so that other output is the same everywhere.
    pub fn covering<'a>(texts: impl IntoIterator<Item = &'a str>) -> Fonts {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(FONT)));
        let foreign = |c: &char| !c.is_ascii() && !c.is_whitespace() && FACE.glyph_index(*c).is_none();
        let mut missing: BTreeSet<char> = texts.into_iter().flat_map(str::chars).filter(foreign).collect();
        if !missing.is_empty() {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            let mut faces: Vec<&fontdb::FaceInfo> =
                system.faces().filter(|face| face.style == fontdb::Style::Normal).collect();
            faces.sort_by_key(|face| (face.weight.0.abs_diff(fontdb::Weight::MEDIUM.0), &face.post_script_name));
            for face in faces {
                let before = missing.len();
                system.with_face_data(face.id, |data, index| {
                    Face::parse(data, index).map(|face| missing.retain(|&c| face.glyph_index(c).is_none())).ok()
                });
                if missing.len() < before {
                    // Under its own name, a system copy of our family could take the embedded font's place.
                    let families = vec![(format!("fallback {before}"), fontdb::Language::English_UnitedStates)];
                    database.push_face_info(fontdb::FaceInfo { families, ..face.clone() });
                }
                if missing.is_empty() {
                    break;
                }
            }
        }
        Fonts { database: Arc::new(database), missing }
    }

    pub fn warnings(&self, speaker: Speaker) -> Vec<String> {
        if self.missing.is_empty() {
            return Vec::new();
        }
        let characters: String = self.missing.iter().take(MISSING_SHOWN).collect();
        vec![speaker.say(&msg!("no-font-has", characters))]
    }

    pub fn parse(&self, svg: &str) -> Result<Tree, Error> {
        let options = Options { fontdb: self.database.clone(), font_family: "M PLUS 1".into(), ..Options::default() };
        Tree::from_str(svg, &options)
    }
}

#[test]
fn the_embedded_font_covers_every_genre() {
    let makkuro = "makkuro\n[grid]\n..\n.#\n[ヨコ]\n1. 縦1の2倍\n[タテ]\n1. 横1の半分".parse().unwrap();
    for puzzle in enpitsu::Genre::all().into_iter().map(enpitsu::Genre::example).chain([makkuro]) {
        let svg = enpitsu::Scene::new(&puzzle, &puzzle.blank_answer()).to_svg();
        let lacking = svg.chars().find(|&c| !c.is_whitespace() && FACE.glyph_index(c).is_none());
        assert_eq!(lacking, None, "{:?}", puzzle.genre());
    }
}

#[test]
fn the_embedded_font_covers_the_japanese_catalogues() {
    fn text_under(path: &std::path::Path) -> String {
        match std::fs::read_dir(path) {
            // A question is only ever text.
            Ok(_) if path.ends_with("tasks") => String::new(),
            Ok(folder) => folder.map(|entry| text_under(&entry.unwrap().path())).collect(),
            Err(_) if path.extension().is_some_and(|extension| extension == "ftl") => {
                std::fs::read_to_string(path).unwrap()
            }
            Err(_) => String::new(),
        }
    }
    let names: String = enpitsu::Genre::all().iter().map(|genre| genre.name_in(enpitsu::Language::Japanese)).collect();
    let text = names + &text_under(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    // The notes on a genre's text format quote signs that it accepts, and are never printed.
    let printed = text.lines().filter(|line| !line.contains("-notes = "));
    let lacking: BTreeSet<char> =
        printed.flat_map(str::chars).filter(|&c| !c.is_whitespace() && FACE.glyph_index(c).is_none()).collect();
    assert_eq!(String::from_iter(lacking), "", "docs/printing.md says how to add them");
}
