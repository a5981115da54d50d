//! The line under a game's result that says what it has gained: stars, and the rating's change.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_coach::progress::{Gains, MOST_STARS, RatingChange};
use wuzi_picture::Shape;
use wuzi_play::Event;
use wuzi_words::t;

use crate::game::board::{Board, BoardEvent};
use crate::game::feedback::PlaySound;
use crate::platform::speaker::Cue;
use crate::platform::time::{Now, Waker};
use crate::saving::progress::Progress;
use crate::schedule::FrameSystems;
use crate::settings::Settings;
use crate::text;
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Slot, Ui};

const STAR_SIZE: f32 = 22.0;
const NARROW_STAR_SIZE: f32 = 18.0;
/// The first new star waits this long, while the winning line lights up.
const FIRST_STAR_DELAY: Duration = Duration::from_millis(1100);
/// Each new star takes this long to pop in, and then the next begins.
const POP_TIME: Duration = Duration::from_millis(300);
/// A star that pops in swells by up to this share of its size before it settles.
const SWELL: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownGains>()
        .add_observer(start_popping)
        .add_systems(Update, (update_gains, pop_stars).chain().in_set(FrameSystems::Prepare))
        .fill_slot(Slot::Gains, gains_line);
}

/// The gains of the game on the board. They are kept here, as a rating takes every game to work out.
#[derive(Resource, Default)]
struct ShownGains {
    gains: Option<Gains>,
    /// The board's revision when the gains were worked out.
    revision: u64,
    /// When the first new star begins to pop in. It is `None` once all have settled.
    pops_at: Option<Duration>,
    /// How many of the new stars have made their sound.
    sounded: usize,
}

impl ShownGains {
    /// Returns how many stars' time has passed since the first began to pop in.
    fn stars_popped(&self, now: &Now) -> f32 {
        self.pops_at.map_or(f32::MAX, |start| now.since(start).div_duration_f32(POP_TIME))
    }
}

fn start_popping(
    event: On<BoardEvent>,
    mut shown: ResMut<ShownGains>,
    settings: Res<Settings>,
    now: Res<Now>,
) {
    if matches!(*event, BoardEvent::Game(Event::Ended(_))) && settings.animation {
        shown.pops_at = Some(now.elapsed + FIRST_STAR_DELAY);
        shown.sounded = 0;
    }
}

fn update_gains(mut shown: ResMut<ShownGains>, board: Res<Board>, progress: Res<Progress>) {
    if shown.revision != board.revision() || progress.is_changed() {
        shown.revision = board.revision();
        shown.gains = board.source().live().and_then(|game| progress.gains(game));
    }
}

/// Sounds each new star as it pops in, and keeps the window awake until the last has settled.
fn pop_stars(
    mut shown: ResMut<ShownGains>,
    now: Res<Now>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let new_stars = shown.gains.map_or(0, |gains| gains.stars.saturating_sub(gains.stars_before));
    if shown.stars_popped(&now) < new_stars as f32 {
        if shown.stars_popped(&now) > shown.sounded as f32 {
            shown.sounded += 1;
            commands.trigger(PlaySound(Cue::Star));
        }
        waker.now();
    } else {
        shown.pops_at = None;
    }
}

fn gains_line(ui: &Ui) -> Option<El> {
    let gains = ui.get::<ShownGains>().gains?;
    let line = El::row(space::CLOSE).wrapping().child(new_stars(ui, gains));
    let note = |words| ui.text(words, ui.wide_or(font::LABEL, font::SMALL)).color(ui.colors.muted);
    let line = match gains.rating {
        RatingChange::Moved { from, to, is_settled } => {
            let rating = note(t!(ui, "gained-rating", rating = to.to_string()));
            let change = change_note(ui, to - from, is_settled, note);
            line.child(rating.no_wrap().named("gains")).child(change)
        }
        RatingChange::Helped => line.child(note(t!(ui, "not-rated")).no_wrap().named("gains")),
        RatingChange::EarlierResultStands => {
            line.child(note(t!(ui, "earlier-result-stands")).no_wrap().named("gains"))
        }
    };
    Some(line)
}

/// Returns a rating's change, written by `note`. A rating that is not yet settled falls far at one
/// miss, so it is only called a first guess.
pub(super) fn change_note(
    ui: &Ui,
    change: i32,
    is_settled: bool,
    note: impl Fn(String) -> El,
) -> Option<El> {
    let (words, color) = match change {
        0 => return None,
        1.. => (text::rating_change(change), ui.colors.good),
        ..0 if is_settled => (text::rating_change(change), ui.colors.bad),
        ..0 => (t!(ui, "first-guess"), ui.colors.muted),
    };
    Some(note(words).color(color).no_wrap().named("change"))
}

/// Returns the level's stars, if this game has added to them.
fn new_stars(ui: &Ui, gains: Gains) -> Option<El> {
    if gains.stars <= gains.stars_before {
        return None;
    }
    let size = ui.wide_or(STAR_SIZE, NARROW_STAR_SIZE);
    let popped = ui.get::<ShownGains>().stars_popped(ui.get());
    let mut row = ui.stars(gains.stars, size).named(format!("new-stars/{}", gains.stars));
    for (order, index) in (gains.stars_before..gains.stars.min(MOST_STARS)).enumerate() {
        let progress = popped - order as f32;
        if progress < 1.0 {
            row.children[index] = popping_star(ui, size, progress.max(0.0));
        }
    }
    Some(row)
}

/// Returns an unlit star with a lit one growing over it. `progress` runs from 0 to 1.
fn popping_star(ui: &Ui, size: f32, progress: f32) -> El {
    let lit_size = (size * (progress + SWELL * (PI * progress).sin())).round();
    let lit = (lit_size > 0.0).then(|| El::shape(Shape::Star, lit_size, ui.colors.accent));
    El::row(0.0)
        .size(size, size)
        .child(El::shape(Shape::Star, size, ui.colors.rim))
        .child(El::row(0.0).covering().centered().child(lit))
}
