//! A walk through every screen and state, for the test that nothing is clipped and for the pictures.

use std::path::Path;
use std::time::Duration;

use wuzi::app::Headless;

/// A state, and the way to it from the one before. A step is `#id` to click, `@point` to play (or the
/// hint's, with none), `~` to let a line be shown, `?id` to wait for, `=text` to type and enter, `/file` to drop, `!key` to get a hint, or keys.
const STATES: &[(&str, &str)] = &[
    ("start", ""),
    ("no-games", "#my-games ?no-games"),
    ("collection-empty", "#hub/1 ?collection-empty"),
    ("rules-freestyle", "Escape #rules"),
    ("rules-standard", "#page/1"),
    ("rules-renju", "#page/2"),
    ("rules-caro", "#page/3"),
    ("rules-swap2", "#page/4"),
    ("rules-taraguchi", "#opening/taraguchi-10"),
    ("rules-openings", "#page/5"),
    ("alert", "Escape ControlLeft+v ?alert"),
    ("against-the-computer", "Enter y @h8 ?listed/2"),
    ("resigning", "Escape #resign"),
    ("resigned", "y ?graph"),
    ("set-up-two-players", "#leave #two-players"),
    ("hint", "Enter @h8 @a1 @i8 @a3 !h"),
    ("point-taken", "@j8 @a5 @k8 @a7 @a7"),
    ("typed-move", "Enter =z99"),
    ("game-over", "=l8 ?graph"),
    ("review-played", "#show-me #line/0 ~"),
    ("review-better", "#line/1 ~"),
    ("review-reason", "ArrowRight"),
    ("mistake", "#retry"),
    ("mistake-wrong", "@o15 ?try-again ~"),
    ("mistake-mended", "Enter !h h h @ ?verdict"),
    ("analysis", "Escape #analyse ?candidate/0"),
    ("play-on", "#analyse #play-on"),
    ("settings", "Escape Escape #start-screen #settings"),
    ("keys", "#threat-marks/1 #change-keys #bind/undo w"),
    ("train", "Escape Escape Escape #train"),
    ("progress", "#progress"),
    ("lessons", "Escape #lessons"),
    ("lesson", "#lesson/11 !h h"),
    ("lesson-wrong", "@a1 ?try-again ~"),
    ("lesson-solved", "Escape #lesson/0 @j8 ?next-puzzle"),
    ("lesson-fouls", "Escape #lesson/12"),
    ("puzzles", "Escape Escape #all-puzzles #difficulty/2"),
    ("puzzle", "#difficulty/1 #puzzle/0 @a1 ?try-again Enter !h"),
    ("train-begun", "Escape Escape #today @a1 ?verdict Escape"),
    ("small-board", "Escape #small-board @e5 ?listed/2"),
    (
        "beginner-won",
        "Escape #set-up-position #clear-board @a5 @b5 @c5 @d5 #play-on #opponent/0 #level/gentle #side/0 y @e5",
    ),
    ("set-up-novice", "#leave #play-computer #level/novice #handicap/2"),
    ("set-up-expert", "#level/expert #handicap/0"),
    ("set-up-watch", "#opponent/2"),
    ("watching-paused", "y p"),
    ("set-up-tic-tac-toe", "Escape #new-game #opponent/1 #game/0"),
    ("tic-tac-toe", "y @b2 @a1 @c3 @a3"),
    ("tic-tac-toe-won", "@c1 @a2 ?graph"),
    ("set-up-large", "Escape #new-game #game/1 #size =100"),
    ("large-board", "y @ax50 @ay51 @ay50"),
    ("large-board-fitted", "0"),
    ("set-up-refused", "Escape #new-game #game/2 #line/0"),
    ("foul-and-threats", "y @f8 @c3 @g8 @c4 @h9 @m3 @h10 @c5"),
    ("more", "Escape #new-game #more #strict/1 #opening/taraguchi-10 #clock/1"),
    ("more-total-time", "#clock/2"),
    ("opening-swap", "y @h8"),
    ("opening-square", "#swap @i9 #stay @j7 #swap"),
    ("opening-three-ways", "@i7"),
    ("opening-offers", "#offer-ten @i8 @j8 @h7 @j9 @g8 @h6"),
    ("opening-keep", "@k8 @k7 @j6 @i6 #confirm-offers"),
    ("clocks", "@i8"),
    ("opening-declare", "Escape #new-game #more #opening/yamaguchi y @h8 @h9 @i9"),
    ("restarted", "q"),
    ("menu", "u Escape"),
    ("draw-offer", "#offer-draw"),
    ("set-up-a-position", "n Escape #set-up-position @k8"),
    ("save-as", "Escape #save-as"),
    ("record-comment", "Escape /tests/stored/version-1.wuzi ?discard #discard ?first Home"),
    ("record-variations", "ArrowRight ArrowRight"),
    ("file-games", "/tests/app/three-games.sgf ?filter"),
    ("guessed-rule", "#game/0"),
    ("encodings", "#encoding"),
    ("unsaved", "Escape @c3 Backspace Escape ?discard"),
    ("my-games", "#discard /tests/stored/version-2.wuzi ?rule-source Escape #my-games ?game/0"),
    ("no-recent-files", "#hub/2 #clear-list"),
    ("imported", "#hub/1 /tests/app/collection.sgf ?import-summary ?import/0"),
    ("collection", "Escape ?game/0 #filter-date =soon"),
    ("study-library", "Escape #hub/0 /tests/app/library.sgf ?practise @h8 @h9 @i9"),
    ("study-mirrored", "ArrowLeft @g9 #tab-edit"),
    ("study-games", "#tab-games ?played/0"),
    ("study-analysis", "#tab-engine #more-lines #without-points @j8 #analyse ?candidate/0"),
    ("study-comment", "#tab-marks #mark-tr @h8 #label-text =win @k11 #turn-board #comment a b c"),
    ("study-defences", "Enter #tab-engine @a1 @f10 #defences ~ ?finding"),
    ("study-details", "#tab-edit #details"),
    ("study-picture", "Escape #picture #picture-caption =Kagetsu"),
    ("study-print", "#style/1 #crop/1"),
    ("study-practice", "Escape Home #practise @a1 h"),
    ("study-unsaved", "Escape #back"),
    ("recent-files", "#discard #hub/2"),
    ("start-again", "Escape"),
    ("profiles", "#settings #change-profiles #add-profile =Maximiliana-Josefine #profiles"),
    ("no-results", "#profile/1 #train #progress"),
    ("second-profile", "Escape Escape"),
    ("first-profile", "#profiles #profile/0"),
];

/// From the start screen of a new data folder. `look` is called in each state, with its name.
pub fn walk(app: &mut Headless, mut look: impl FnMut(&mut Headless, &str)) {
    for (state, steps) in STATES {
        for step in steps.split_whitespace() {
            match step.split_at(1) {
                ("#", id) => app.click(id),
                ("@", "") => {
                    let hint = app.text_of("advice").unwrap();
                    let mut words = hint.split(|c: char| !c.is_ascii_alphanumeric());
                    let size = app.game().size();
                    app.click_point(words.find_map(|it| size.parse_point(it).ok()).unwrap());
                }
                ("~", _) => {
                    app.work();
                    app.skip(Duration::from_secs(5));
                }
                ("@", point) => app.click_point(app.game().size().parse_point(point).unwrap()),
                ("?", id) => app.wait_until(|app| app.rect(id).is_some()),
                ("!", key) => {
                    app.keys(key);
                    app.work();
                    app.frames(2);
                }
                ("=", text) => app.enter(text),
                ("/", file) => app.drop_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join(file)),
                _ => app.keys(step),
            }
        }
        app.frames(2);
        look(app, state);
    }
}
