//! Starts the corpus of each target from the genres' examples.

use std::path::Path;

fn main() -> std::io::Result<()> {
    let samples = enpitsu_fuzz::samples();
    let after = |starts: &[&str]| -> Vec<String> {
        starts
            .iter()
            .flat_map(|start| samples.iter().filter_map(move |text| text.strip_prefix(start)))
            .map(String::from)
            .collect()
    };
    for (target, seeds) in [
        ("link", after(&["https://puzz.link/p?"])),
        ("pzprv3", after(&["pzprv3"])),
        ("text", samples.clone()),
        ("arithmetic", after(&["hukumenzan\n", "mushikuizan\n"])),
        ("makkuro", after(&["makkuro\n"])),
        ("api", enpitsu_fuzz::requests()),
    ] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
        std::fs::create_dir_all(&folder)?;
        for (index, seed) in seeds.iter().enumerate() {
            std::fs::write(folder.join(format!("seed-{index}")), seed)?;
        }
    }
    Ok(())
}
