//! The tabs over My games, the collection and the recent files, and the last of those.

use std::path::Path;

use wuzi_words::t;

use super::tools::Study;
use crate::platform::IS_BROWSER;
use crate::saving::files::{AskForPath, UsePath};
use crate::saving::{ForgetFiles, Recent};
use crate::text;
use crate::ui::navigation::{Go, Purpose, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui, bottom_bar};

/// A page has only My games.
pub fn tabs(ui: &Ui, aside: Option<El>) -> El {
    let tabs = [
        (Screen::Games, "my-games"),
        (Screen::Collection, "collection"),
        (Screen::Recent, "recent-files"),
    ];
    let tabs = tabs.map(|(screen, message)| (screen, t!(ui, message)));
    let tabs = match IS_BROWSER {
        true => ui.title("my-games"),
        false => ui.choice("hub", tabs, ui.screen(), Go::Beside).width(540.0),
    };
    El::row(ui.wide_or(space::LOOSE, space::TIGHT))
        .wrapping()
        .child(tabs)
        .child(El::spacer())
        .child(aside)
}

pub fn recent(ui: &Ui) -> El {
    let files = &ui.get::<Recent>().files;
    let row = |(index, file): (usize, &String)| {
        let (path, name) = (Path::new(file), text::file_name(file.as_ref()));
        let folder = text::shortened(&path.parent().unwrap_or(path).to_string_lossy(), 200);
        let parts = [
            ui.one_line(format!("recent-name/{index}"), ui.text(name.clone(), font::BODY).bold())
                .grow(1.0),
            ui.one_line(format!("recent-folder/{index}"), ui.caption(folder)).grow(1.0),
        ];
        let card = ui
            .card(0.0)
            .padding(space::WIDE, space::RELAXED)
            .child(El::row(space::WIDE).children(parts));
        card.hover(ui.colors.button).on_press(
            format!("recent/{index}"),
            name,
            UsePath(Purpose::Open, path.into()),
        )
    };
    let list = match files.is_empty() {
        true => ui
            .card(0.0)
            .centered()
            .child(ui.text(t!(ui, "no-recent-files"), font::BODY).color(ui.colors.muted)),
        false => El::column(space::SNUG).children(files.iter().rev().enumerate().map(row)),
    };
    let buttons =
        [ui.button("new-study").on(Study::New), ui.button("open").on(AskForPath(Purpose::Open))];
    let forget = (!files.is_empty()).then(|| ui.link("clear-list").on(ForgetFiles));
    El::column(space::ROOMY)
        .child(tabs(ui, forget))
        .child(list.grow(1.0))
        .child(bottom_bar(ui, 190.0, buttons))
}
