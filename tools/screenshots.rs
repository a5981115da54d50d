//! A picture of every screen and state, in each language, theme and size:
//! `cargo run --release --example screenshots -- FOLDER [WORD...]`.
//!
//! Each set has a folder with a name such as `zh-lake-800x600`. Words keep only the sets whose names
//! hold them all. It needs a graphics driver, but no display.

#[path = "../tests/app/friend_tour.rs"]
mod friend_tour;
#[path = "../tests/app/tour.rs"]
mod tour;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wuzi::app::{Headless, Launch};

const SIZES: [(&str, f32, f32, f32); 5] = [
    ("360x640", 360.0, 640.0, 1.0),
    ("640x360", 640.0, 360.0, 1.0),
    ("800x600", 800.0, 600.0, 1.0),
    ("1280x800", 1280.0, 800.0, 1.0),
    ("double", 1280.0, 800.0, 2.0),
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (folder, words) = arguments.split_first().ok_or("name a folder for the pictures")?;
    for language in ["en", "zh"] {
        for theme in ["wood", "lake", "light", "high-contrast"] {
            for (size, width, height, scale) in SIZES {
                let name = format!("{language}-{theme}-{size}");
                if words.iter().all(|word| name.contains(word)) {
                    let home = tempfile::tempdir()?;
                    let settings =
                        format!("language = '{language}'\ntheme = '{theme}'\nanimation = false");
                    fs::write(home.path().join("settings.toml"), settings)?;
                    let launch = Launch {
                        home: Some(home.path().into()),
                        seed: Some(1),
                        ..Launch::default()
                    };
                    let mut app = Headless::with_renderer(launch);
                    app.resize(width, height, scale);
                    let count = photograph(&mut app, &Path::new(folder).join(&name))?;
                    println!("{name}: {count} pictures");
                }
            }
        }
    }
    Ok(())
}

fn photograph(app: &mut Headless, folder: &Path) -> Result<usize, Box<dyn Error>> {
    fs::create_dir_all(folder)?;
    let (mut count, mut written) = (0, Ok(()));
    let mut look = |app: &mut Headless, state: &str| {
        count += 1;
        if written.is_ok() {
            written = app
                .png()
                .and_then(|png| fs::write(folder.join(format!("{count:02}-{state}.png")), png));
        }
    };
    tour::walk(app, &mut look);
    friend_tour::walk(app, &mut look);
    Ok(written.map(|()| count)?)
}
