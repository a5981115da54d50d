//! The game's options. Each group is one row that says what is chosen, and one group is open.

use bevy::prelude::*;
use wuzi_picture::{Shape, Symbol};
use wuzi_play::{Opponent, Seat, Setup};
use wuzi_words::t;

use super::two_players::name_field;
use super::{board, clock, footer, is_for_friend, opponent, rule};
use crate::game::board::Open;
use crate::text;
use crate::ui::navigation::{Go, Navigated, Screen};
use crate::ui::sizes::{font, height, radius, space, stroke};
use crate::ui::{AddViews, El, Ui};

const CHEVRON_SIZE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Group>()
        .add_observer(open_group)
        .add_observer(open_first_group)
        .add_screen(Screen::Setup, view);
}

/// A group of options. As a resource, it is the one that is open.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Group {
    #[default]
    Board,
    Rule,
    Clock,
    Sides,
    Opponent,
}

#[derive(Event, Clone)]
struct OpenGroup(Group);

fn open_group(open: On<OpenGroup>, mut group: ResMut<Group>) {
    *group = open.0;
}

/// Opens the board's group whenever the player comes to the options afresh.
fn open_first_group(navigated: On<Navigated>, mut group: ResMut<Group>) {
    if navigated.by == Go::To(Screen::Setup) {
        *group = Group::default();
    }
}

fn view(ui: &Ui) -> El {
    let open = *ui.get::<Group>();
    El::column(space::CLOSE)
        .child(ui.title("change-game"))
        .children(groups(ui).into_iter().map(|group| section(ui, group, group == open)))
        .child(El::spacer())
        .child(footer(ui, Open::NewGame))
}

/// Returns the groups that apply to the game.
fn groups(ui: &Ui) -> Vec<Group> {
    let mut groups = vec![Group::Board, Group::Rule, Group::Clock];
    if is_for_friend(ui) || ui.settings().game.opponent != Opponent::Watch {
        groups.push(Group::Sides);
    }
    if ui.navigation().is_within(Screen::Opponents) {
        groups.push(Group::Opponent);
    }
    groups
}

fn section(ui: &Ui, group: Group, is_open: bool) -> El {
    let section = El::column(0.0).child(header(ui, group, is_open));
    if !is_open {
        return section;
    }
    let choices = El::column(space::CLOSE).padding(0.0, space::NORMAL);
    section.child(choices.children(group.choices(ui, &ui.settings().game)))
}

/// Returns the row that names a group, says what is chosen in it, and opens it.
fn header(ui: &Ui, group: Group, is_open: bool) -> El {
    let id = format!("options/{}", group.message());
    let name = t!(ui, group.message());
    let chosen = group.summary(ui, &ui.settings().game);
    let spoken = format!("{name}, {chosen}");
    let chosen = ui
        .one_line(format!("{id}-chosen"), ui.text(chosen, font::NOTE).color(ui.colors.muted))
        .grow(1.0)
        .style(|node| node.justify_content = JustifyContent::End);
    let chevron = if is_open { Symbol::ChevronDown } else { Symbol::ChevronRight };
    El::row(space::NORMAL)
        .height(height::TOUCH)
        .padding(space::ROOMY, 0.0)
        .fill(ui.colors.card, radius::CARD)
        .border(if is_open { ui.colors.rim } else { ui.colors.edge }, stroke::NORMAL)
        .hover(ui.colors.button)
        .child(ui.text(name, font::LABEL).bold().no_wrap())
        .child(chosen)
        .child(El::shape(Shape::Symbol(chevron), CHEVRON_SIZE, ui.colors.muted))
        .on_press(id, spoken, OpenGroup(group))
        .chosen(is_open)
}

impl Group {
    /// Returns the id of the message that names the group.
    fn message(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Rule => "rule",
            Self::Clock => "clock",
            Self::Sides => "sides",
            Self::Opponent => "opponent",
        }
    }

    fn summary(self, ui: &Ui, setup: &Setup) -> String {
        match self {
            Self::Board => text::board_in_short(ui, setup.rules()),
            Self::Rule => text::rule_in_short(ui, setup),
            Self::Clock => text::clock_in_short(ui, setup),
            Self::Sides if is_for_friend(ui) => text::side_choice(ui, setup, false),
            Self::Sides => text::sides_in_short(ui, setup),
            Self::Opponent => text::opponent_name(ui, setup),
        }
    }

    fn choices(self, ui: &Ui, setup: &Setup) -> Vec<El> {
        let rules = setup.rules();
        match self {
            Self::Board => vec![
                board::preset_choice(ui, rules),
                board::size_section(ui, rules),
                board::line_section(ui, rules),
            ],
            Self::Rule => rule::sections(ui, setup),
            Self::Clock => vec![clock::clock_section(ui, setup.clock)],
            Self::Sides => {
                let mut choices = Vec::from_iter(opponent::side_section(ui, rules));
                choices.extend(opponent::handicap_section(ui));
                if ui.navigation().is_within(Screen::Opponents) {
                    choices.push(ui.section("your-name", name_field(ui, Seat::First)));
                }
                choices
            }
            Self::Opponent => {
                let mut choices = vec![opponent::kind_choice(ui)];
                choices.extend(opponent::sections(ui));
                choices
            }
        }
    }
}
