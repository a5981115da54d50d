//! The Learn screen: the path with one chapter open, and the ways to today's round and the puzzles.

mod chapter;
mod ending;
mod practice;
mod steps;

use bevy::prelude::*;
use wuzi_coach::path::{self, Chapter, Step};
use wuzi_words::t;

use self::chapter::{chapter_button, chapter_card, chapter_row};
use self::ending::{ending_button, ending_card};
use self::practice::practice_buttons;
use super::rating::weekly_change;
use crate::saving::progress::Progress;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, height, radius, space};
use crate::ui::{AddViews, El, Ui, back_button};

const MIN_MAIN_BUTTON_WIDTH: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenedChapter>()
        .add_observer(open_chapter)
        .add_systems(OnExit(Screen::Train), close_chapter)
        .add_screen(Screen::Train, view);
}

/// The chapter that the player has opened in place of the one that they have come to.
#[derive(Resource, Default)]
struct OpenedChapter(Option<&'static Chapter>);

/// Shows a chapter's steps.
#[derive(Event, Clone, Copy)]
struct OpenChapter(&'static Chapter);

fn open_chapter(event: On<OpenChapter>, mut opened: ResMut<OpenedChapter>) {
    opened.0 = Some(event.0);
}

fn close_chapter(mut opened: ResMut<OpenedChapter>) {
    opened.0 = None;
}

/// Returns the screen. Past the path's end no chapter is open, and the ending takes its place.
fn view(ui: &Ui) -> El {
    let own_chapter = ui.get::<Progress>().next_step().and_then(Step::chapter);
    let open = ui.get::<OpenedChapter>().0.or(own_chapter);
    let (card, main_button) = match open {
        Some(chapter) => (chapter_card(ui, chapter), Some(chapter_button(ui, chapter))),
        None => (ending_card(ui), ending_button(ui)),
    };
    let closed = path::chapters().filter(|&chapter| Some(chapter) != open);
    let mut rows: Vec<El> = closed.map(|chapter| chapter_row(ui, chapter)).collect();
    let page = El::column(space::NORMAL).child(heading(ui));

    // Little is in view in a narrow form, so the open chapter comes first.
    if ui.is_narrow() {
        let page = page.child(card).children(rows).child(narrow_bar(ui, main_button));
        return page.scrolls_to_top_on(open.map(|chapter| chapter.name));
    }
    let main_button = main_button.map(|button| {
        let button = button.height(height::MAIN).padding(space::PAGE, 0.0).style(|node| {
            node.min_width = px(MIN_MAIN_BUTTON_WIDTH);
            node.column_gap = px(space::ROOMY);
            node.justify_content = JustifyContent::Center;
        });
        El::row(0.0).centered().child(button)
    });
    let place = path::chapters().position(|chapter| Some(chapter) == open).unwrap_or(0);
    rows.insert(place, card.child(main_button));
    page.child(El::column(space::NORMAL).grow(1.0).children(rows)).child(wide_bar(ui))
}

fn heading(ui: &Ui) -> El {
    El::row(space::NORMAL).child(ui.title("learn-title")).child(El::spacer()).child(rating_link(ui))
}

/// Returns the puzzle rating, as the control that leads to the player's progress.
fn rating_link(ui: &Ui) -> El {
    let rating = ui.get::<Progress>().puzzle_rating();
    let size = ui.wide_or(font::BODY, font::SMALL);
    let caption = |message| ui.text(t!(ui, message), size).color(ui.colors.muted).no_wrap();
    let link = El::row(ui.wide_or(space::ROOMY, space::CLOSE))
        .height(height::TOUCH)
        .padding(space::NORMAL, 0.0)
        .fill(Color::NONE, radius::BUTTON)
        .hover(ui.colors.button);
    let link = if rating.history.is_empty() {
        link.child(caption("progress"))
    } else {
        let number = ui.text(format!("{:.0}", rating.value()), font::HEADING).bold().no_wrap();
        link.child(caption("rating-of-puzzles"))
            .child(number.named("rating"))
            .child((!ui.is_tall()).then(|| weekly_change(ui, &rating)))
    };
    link.child(ui.chevron()).on_press("progress", t!(ui, "progress"), Go::To(Screen::Progress))
}

fn wide_bar(ui: &Ui) -> El {
    let buttons = practice_buttons(ui)
        .map(|button| button.height(height::LARGE).padding(space::SECTION, 0.0));
    El::row(space::NORMAL).child(back_button(ui)).child(El::spacer()).children(buttons)
}

/// Returns the buttons that stay in view. On its side, a phone has them all in one row.
fn narrow_bar(ui: &Ui, main_button: Option<El>) -> El {
    let others = [back_button(ui)].into_iter().chain(practice_buttons(ui));
    if !ui.is_tall() {
        return ui.buttons(others.chain(main_button)).pinned();
    }
    El::column(space::CLOSE)
        .child(main_button.map(|button| button.height(height::MAIN)))
        .child(ui.buttons(others))
        .pinned()
}
