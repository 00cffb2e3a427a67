//! Lays the survey out as one page.

use super::drags::{Drag, Fate};
use super::figures::{PRELUDE, bar, bare_board, board, figure, gallery, heat_map, moment};
use super::survey::{BEFORE_MARK, Seen, Summary, Survey};
use crate::cli::html::{Escaped, figures, page, section, table};
use crate::content::Named;
use crate::save::recording::Place;
use crate::save::replay::Ending;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

/// The most pictures of drags in one section.
const MOST_BOARDS: usize = 10;
/// The most rows, screens or marks in one section.
const MOST_ITEMS: usize = 60;
/// A miss within this many dp of a target was probably meant for it.
const NEAR: f32 = 16.0;

type Test = fn(&Drag) -> bool;

pub fn render(survey: &Survey) -> String {
    let parts = [
        headline,
        warnings,
        marks,
        heat_maps,
        misses,
        second_thoughts,
        slips,
        other_radius,
        move_times,
        endings,
        sittings,
    ];
    let body: String = parts.iter().map(|part| part(survey)).collect();
    let played = survey.sittings.iter().fold(0, |sum: u32, s| sum.saturating_add(s.length));
    let lede = format!("What happened under the thumb in {} of recorded play.", clock(played));
    page("Wickbound playtest", &lede, &format!("{PRELUDE}{body}"))
}

fn is_played(drag: &Drag) -> bool {
    drag.fate == Fate::Played
}

fn is_cancelled(drag: &Drag) -> bool {
    drag.fate == Fate::Cancelled
}

fn has_undo(drag: &Drag) -> bool {
    !drag.undone.is_empty()
}

fn has_slip(drag: &Drag) -> bool {
    !drag.slips.is_empty()
}

fn drags(survey: &Survey, test: Test) -> impl Iterator<Item = &Seen> {
    survey.drags.iter().filter(move |seen| test(&seen.drag))
}

fn headline(survey: &Survey) -> String {
    let misses: usize = survey.screens.values().map(|screen| screen.misses.len()).sum();
    let counts = [
        (survey.presses(), "presses"),
        (misses, "taps hit nothing"),
        (survey.recorded_chains, "chains played"),
        (drags(survey, |drag| has_undo(drag) || is_cancelled(drag)).count(), "undone or cancelled"),
        (drags(survey, has_slip).count(), "diagonal slips"),
        (drags(survey, Drag::cost_a_move).count(), "slips cost a move"),
        (survey.marks.len(), "felt wrong"),
    ];
    figures(&counts.map(|(count, label)| (count.to_string(), label)))
}

fn warnings(survey: &Survey) -> String {
    if survey.warnings.is_empty() {
        return String::new();
    }
    let rows = survey.warnings.iter().map(|warning| vec![text(warning)]);
    section("Warnings", "Parts of the recordings could not be used.", &rows_of(&["Cause"], rows))
}

fn marks(survey: &Survey) -> String {
    let pictures = survey.marks.iter().map(|mark| {
        let (title, screen) = (when(survey, mark.sitting, mark.time), &mark.screen.0);
        let moves = if mark.moves.is_empty() { "none".into() } else { mark.moves.join("; ") };
        let note = format!("{}, on {screen}. Moves just before: {moves}.", place(&mark.place));
        let note = mark
            .replay
            .as_ref()
            .map_or(note.clone(), |command| format!("{note} Reopen it: {command}"));
        let board = mark.board.as_deref().map(bare_board).unwrap_or_default();
        figure(&(moment(mark, survey.screens.get(&mark.screen)) + &board), &title, &note)
    });
    let seconds = BEFORE_MARK / 1000;
    let note =
        format!("Each mark with the {seconds} seconds before it. A finger lands on a green dot.");
    section("That felt wrong", &note, &some_of(pictures, survey.marks.len(), MOST_ITEMS))
}

fn heat_maps(survey: &Survey) -> String {
    let mut screens = Vec::from_iter(&survey.screens);
    screens.sort_by_key(|(_, screen)| Reverse(screen.presses.len()));
    let pictures = screens.iter().map(|((name, size), screen)| {
        let ([width, height], presses, misses) = (size, screen.presses.len(), screen.misses.len());
        let note = format!("{width} × {height}. Presses: {presses}, missed: {misses}");
        figure(&heat_map(*size, screen), name, &note)
    });
    let note = "Where fingers landed, over each screen's targets as first seen. \
                A blue cross is a tap that hit nothing.";
    section("Touches by screen", note, &some_of(pictures, screens.len(), MOST_ITEMS))
}

fn misses(survey: &Survey) -> String {
    let mut groups = BTreeMap::<_, Vec<f32>>::new();
    for ((name, _), screen) in &survey.screens {
        for miss in &screen.misses {
            let near = miss.nearest.as_ref().filter(|(_, gap)| *gap <= NEAR);
            let group = groups.entry((near.is_none(), name, near.map(|(target, _)| target)));
            group.or_default().push(near.map_or(0.0, |(_, gap)| *gap));
        }
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|((far, ..), gaps)| (*far, Reverse(gaps.len())));
    let most = groups.iter().map(|(_, gaps)| gaps.len()).max().unwrap_or(1) as f32;
    let rows = groups.iter().map(|((far, screen, target), gaps)| {
        let count = gaps.len() as f32;
        let gap = format!("{:.0} dp", gaps.iter().sum::<f32>() / count);
        let target = target.map_or("<span class='dim'>nothing near</span>".into(), text);
        let taps = bar(count / most, if *far { "dim" } else { "bad" }) + &text(count);
        vec![text(screen), target, taps, if *far { String::new() } else { gap }]
    });
    let note = format!(
        "A tap within {NEAR} dp of a target was probably meant for it. The rest include taps \
         that hurry an animation or close a panel."
    );
    let headings = ["Screen", "Nearest target", "Taps", "Mean miss"];
    section("Taps that hit nothing", &note, &rows_of(&headings, rows))
}

fn second_thoughts(survey: &Survey) -> String {
    let (undone, cancelled) =
        (drags(survey, has_undo).count(), drags(survey, is_cancelled).count());
    let note = format!(
        "Drags that took a block back (blue ring): {undone}. Chains cancelled (grey wick): \
         {cancelled}. The thin line is the finger."
    );
    let pictures = boards(survey, |drag| has_undo(drag) || is_cancelled(drag));
    section("Chains undone or cancelled", &note, &pictures)
}

fn slips(survey: &Survey) -> String {
    let note = "A side neighbour (green ring) was caught on the way to a diagonal one: either \
                the finger only grazed it, or the tester took it back and went on diagonally. \
                A slip costs a move if the chain is played with that block in it.";
    section("Diagonal slips", note, &boards(survey, has_slip))
}

fn boards(survey: &Survey, test: Test) -> String {
    let pictures = drags(survey, test).map(|Seen { sitting, drag, families, .. }| {
        figure(&board(drag, families), &when(survey, *sitting, drag.time), &fate(drag))
    });
    some_of(pictures, drags(survey, test).count(), MOST_BOARDS)
}

fn other_radius(survey: &Survey) -> String {
    let Some(radius) = survey.other_radius else { return String::new() };
    let pairs = || survey.drags.iter().filter_map(|seen| Some((seen, seen.other.as_ref()?)));
    let tests: [(&str, Test); 4] = [
        ("Chains played", is_played),
        ("Chains cancelled", is_cancelled),
        ("Drags that took a block back", has_undo),
        ("Drags with a diagonal slip", has_slip),
    ];
    let rows = tests.map(|(label, test)| {
        let then = pairs().filter(|(_, other)| test(other)).count();
        vec![text(label), text(drags(survey, test).count()), text(then)]
    });
    let changed = || pairs().filter(|(seen, other)| !seen.drag.ends_as(other));
    let pictures = changed().map(|(Seen { sitting, drag, families, .. }, other)| {
        let note = format!("Left, as recorded: {} Right: {}", fate(drag), fate(other));
        figure(
            &(board(drag, families) + &board(other, families)),
            &when(survey, *sitting, drag.time),
            &note,
        )
    });
    let (count, again, recorded) =
        (changed().count(), survey.reproduced_chains, survey.recorded_chains);
    let note = format!(
        "Presses that would end differently: {count} of {}. Each is run through the game's gesture \
         code on the board it was made on; a tester who saw the wick go elsewhere would have moved \
         differently. At the recorded radius the same code draws {again} of the {recorded} chains played.",
        survey.drags.len()
    );
    let counts = table(&["", "As recorded", &format!("At {radius}%")], rows);
    let body = format!("{counts}<br>{}", some_of(pictures, count, MOST_BOARDS));
    section(&format!("With a capture radius of {radius}%"), &note, &body)
}

fn move_times(survey: &Survey) -> String {
    let ranks = |times: &Vec<u32>| {
        let mut times = times.clone();
        times.sort_unstable();
        [50, 90, 100]
            .map(|percent| times[(times.len() * percent).div_ceil(100) - 1] as f32 / 1000.0)
    };
    let most = survey.move_times.values().map(|times| ranks(times)[0]).fold(0.1, f32::max);
    let rows = survey.move_times.iter().map(|(kind, times)| {
        let [median, most_within, longest] = ranks(times).map(|seconds| format!("{seconds:.1} s"));
        let median = bar(ranks(times)[0] / most, "gold") + &median;
        vec![text(kind), text(times.len()), median, most_within, longest]
    });
    let note = "From one move to the next, animations included. A move after Back or a loss of \
                focus is left out.";
    let headings = ["Screen and move", "Moves", "Median", "9 in 10 within", "Longest"];
    section("Time per move", note, &rows_of(&headings, rows))
}

fn endings(survey: &Survey) -> String {
    let mut endings = Vec::from_iter(&survey.endings);
    endings.sort_by_key(|(.., place)| (place.trial, place.spot));
    let rows = endings.iter().map(|(sitting, ending, at)| {
        let class = match ending {
            Ending::Won => "good",
            Ending::Lost => "bad",
            Ending::Abandoned => "dim",
        };
        let ending = format!("<span class='{class}'>{}</span>", ending.name());
        vec![text(place(at)), ending, text(sitting)]
    });
    let note = "The earliest first. A trial is Practice or a jump.";
    section("Where runs ended", note, &rows_of(&["Place", "Ending", "Sitting"], rows))
}

fn sittings(survey: &Survey) -> String {
    let rows = survey.sittings.iter().enumerate().map(|(index, sitting)| {
        let number = index + 1;
        let devices = Vec::from_iter(sitting.devices.iter().take(4).map(text)).join("<br>");
        let radii = Vec::from_iter(sitting.radii.iter().take(4).map(|radius| format!("{radius}%")));
        let name = format!(
            "{number}. {}<br><span class='dim'>{}, {}</span>",
            text(&sitting.tester),
            text(&sitting.file),
            text(&sitting.about)
        );
        vec![name, devices, radii.join(", "), clock(sitting.length), text(sitting.moves)]
    });
    let headings = ["Sitting", "Screen, in dp", "Capture radius", "Length", "Moves"];
    let note = "A sitting begins with each start of the game and each change of profile.";
    section("Recordings", note, &rows_of(&headings, rows))
}

fn text(value: impl Display) -> String {
    Escaped(value).to_string()
}

fn rows_of(headings: &[&str], rows: impl ExactSizeIterator<Item = Vec<String>>) -> String {
    let count = rows.len();
    let shown = if count > 0 { table(headings, rows.take(MOST_ITEMS)) } else { String::new() };
    shown + &remainder(count, MOST_ITEMS)
}

fn some_of(pictures: impl Iterator<Item = String>, count: usize, most: usize) -> String {
    let shown = if count > 0 { gallery(pictures.take(most)) } else { String::new() };
    shown + &remainder(count, most)
}

fn remainder(count: usize, most: usize) -> String {
    match count {
        0 => "<p class='dim'>None.</p>".into(),
        _ if count > most => format!("<p class='dim'>And {} more.</p>", count - most),
        _ => String::new(),
    }
}

fn clock(milliseconds: u32) -> String {
    format!("{}:{:02}", milliseconds / 60_000, milliseconds / 1000 % 60)
}

fn when(survey: &Survey, sitting: usize, time: u32) -> String {
    let Summary { tester, start, .. } = &survey.sittings[sitting - 1];
    format!("{tester}, {} into sitting {sitting}", clock(time.saturating_sub(*start)))
}

fn fate(drag: &Drag) -> String {
    let cells: String = drag.path.iter().map(|cell| format!(" {cell}")).collect();
    match drag.fate {
        Fate::Played if drag.cost_a_move() => format!("played{cells}, slip and all."),
        Fate::Played => format!("played{cells}."),
        Fate::Cancelled => format!("cancelled{cells}."),
        Fate::Open => "nothing played.".into(),
    }
}

fn place(place: &Place) -> String {
    if place.spot.act == 0 {
        return "In the village".into();
    }
    let kind = if place.trial { "Trial" } else { "Run" };
    let fight = if place.encounter.is_empty() { "" } else { ", against " };
    format!("{kind} {}, {}{fight}{}", place.seed, place.spot, place.encounter)
}
