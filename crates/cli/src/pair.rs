//! The `pair` command.

use std::{
    fs::File,
    io::Read,
    num::NonZeroU8,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use mangala_rules::{Terms, Variant};
use mangala_tournament::{
    Attendance, Categories, ClassList, Doubt, Entrant, GroupSource, Grouping, MAX_FILE,
    PairingError, System, Teams, Tournament,
};

use crate::{
    Result,
    output::{notice, print},
};

#[derive(clap::Args)]
pub struct Args {
    /// A name a line, in the order of seeding, or a class list: CSV, .xls or .xlsx
    names: PathBuf,
    /// The rounds so far, as this command printed them, with the points filled in
    results: Option<PathBuf>,
    /// swiss, round-robin or knockout
    #[arg(long, default_value = "swiss", value_parser = system)]
    system: System,
    /// Leave this player out of the round. It may be given several times
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    absent: Vec<String>,
    /// The columns of NAMES that make a name, from 1: `4,8`. Give it again for a list beside that one
    #[arg(long, value_name = "COLUMNS", value_parser = columns)]
    columns: Vec<Columns>,
    /// The lines of NAMES that are pupils, from 1: `8-19,25`
    #[arg(long, value_name = "LINES", value_delimiter = ',', value_parser = lines)]
    rows: Vec<RangeInclusive<usize>>,
    /// Print the standings, and pair nothing
    #[arg(long, conflicts_with = "absent")]
    standings: bool,
    /// Pair and rank each category by itself. COLUMN is a heading of NAMES, or a number from 1
    #[arg(long, value_name = "COLUMN")]
    category: Option<String>,
    /// Pair everybody together, and only rank by category
    #[arg(long, requires = "category")]
    together: bool,
    /// The column of NAMES with each player's class or school: a heading, or a number from 1
    #[arg(long, value_name = "COLUMN")]
    team: Option<String>,
    /// Keep team-mates from meeting, wherever a Swiss can
    #[arg(long, requires = "team")]
    keep_apart: bool,
    /// Print the teams' table, by the points of each one's best N players, and pair nothing
    #[arg(long, value_name = "N", requires = "team", conflicts_with_all = ["absent", "standings"])]
    team_standings: Option<NonZeroU8>,
}

fn system(name: &str) -> std::result::Result<System, &'static str> {
    let mut systems = System::ALL.iter().copied();
    systems
        .find(|system| system.name().eq_ignore_ascii_case(name))
        .ok_or("choose swiss, round-robin or knockout")
}

/// The columns of one name, from 0.
#[derive(Clone)]
struct Columns(Vec<usize>);

fn columns(text: &str) -> std::result::Result<Columns, &'static str> {
    let column = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let columns = text.split(',').map(column).collect::<Option<_>>();
    columns.map(Columns).ok_or("give numbers from 1, as in 4,8")
}

fn lines(text: &str) -> std::result::Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match [first, last].map(|number| number.trim().parse()) {
        [Ok(first @ 1..), Ok(last)] if first <= last => Ok(first..=last),
        _ => Err("give lines from 1, as in 8-19,25"),
    }
}

/// The list in `text` as the flags have it. There is nobody to show a guess to, so a doubt is an
/// error.
fn class_list(text: &str, args: &Args) -> Result<ClassList> {
    let mut list = ClassList::read(text)?;
    if !args.columns.is_empty() {
        let lists = args.columns.iter().map(|Columns(list)| list.clone());
        list.choose_columns(lists.collect());
    }
    if !args.rows.is_empty() {
        let lines = Vec::from_iter(list.rows().map(|(row, _)| row.line));
        for (place, line) in lines.iter().enumerate() {
            list.set_pupil(place, args.rows.iter().any(|rows| rows.contains(line)));
        }
    }
    for (grouping, flag, wanted) in [
        (Grouping::Class, "", &None),
        (Grouping::Category, "--category", &args.category),
        (Grouping::School, "--team", &args.team),
    ] {
        let column = wanted.as_ref().map(|wanted| {
            find_column(&list, wanted)
                .ok_or_else(|| format!("{flag}: no pupil has a column {wanted:?}"))
        });
        list.choose_group_source(grouping, column.transpose()?.map(GroupSource::Column));
    }
    match list.doubt() {
        None => Ok(list),
        Some(Doubt::Columns) => {
            let example = list.rows().find(|&(_, is_pupil)| is_pupil);
            let cell = |column: usize| {
                let text = example.map_or("", |(row, _)| row.cell(column));
                format!("{} is {:?}", column + 1, format!("{text:.30}"))
            };
            let cells = Vec::from_iter(list.columns().into_iter().take(8).map(cell)).join(", ");
            Err(format!(
                "no heading says which columns are the name: give --columns ({cells})"
            ))?
        }
        Some(Doubt::Row(line)) => Err(format!(
            "line {line} may or may not be a pupil: give the pupils' lines with --rows"
        ))?,
    }
}

fn find_column(list: &ClassList, wanted: &str) -> Option<usize> {
    let numbered = wanted
        .parse()
        .ok()
        .and_then(|number: usize| number.checked_sub(1));
    let column = numbered.or_else(|| list.column_headed(wanted));
    column.filter(|column| list.columns().contains(column))
}

/// The tournament that the flags describe, with no players yet.
fn arranged(args: &Args) -> Result<Tournament> {
    if args.keep_apart && args.system != System::Swiss {
        Err("--keep-apart: only a Swiss chooses who meets")?;
    }
    let mut tournament = Tournament::new(Terms::casual(Variant::default()), args.system);
    if args.category.is_some() && !args.together {
        tournament.arrange_categories(Categories::Apart);
    }
    tournament.teams = args.team.as_ref().map(|_| Teams {
        by: Grouping::School,
        counted: args.team_standings.map_or(1, NonZeroU8::get),
        are_kept_apart: args.keep_apart,
    });
    tournament.plan_rounds(usize::MAX);
    Ok(tournament)
}

pub fn run(args: Args) -> Result {
    let (entrants, list) = read(&args.names, |text| {
        let list = class_list(text, &args)?;
        Ok((list.entrants()?, list))
    })?;
    let has_no_category = |entrant: &&Entrant| entrant.groups.get(Grouping::Category).is_empty();
    if let Some(entrant) = entrants
        .iter()
        .find(has_no_category)
        .filter(|_| args.category.is_some())
    {
        Err(format!("--category: {:?} has none", entrant.name))?;
    }
    let mut tournament = arranged(&args)?;
    tournament.add_all(entrants.clone())?;
    if let Some(path) = &args.results {
        read(path, |text| Ok(tournament.read_rounds(text)?))?;
    }
    for name in &args.absent {
        let mut players = tournament.players().iter();
        let absent = players
            .find(|player| player.name == name.trim())
            .ok_or_else(|| format!("--absent: {name:?} is not among the names"))?;
        tournament.set_attendance(absent.id, Attendance::MissesNextRound);
    }
    if !args.standings && args.team_standings.is_none() {
        match tournament.pair_next_round() {
            Err(PairingError::Over) if args.system == System::Swiss => {
                Err(PairingError::Impossible)?;
            }
            Err(error @ PairingError::AloneInCategory(id)) => {
                Err(format!(
                    "{error}, and {:?} is alone in theirs",
                    tournament.name(id)
                ))?;
            }
            paired => paired?,
        }
    }

    for (row, is_pupil) in list.rows() {
        if !is_pupil && list.header() != Some(row) {
            notice(format_args!("passed over as no name: {:.80}", row.text()));
        }
    }
    let text = if args.standings {
        name_those_left_out(&tournament);
        tournament.write_standings()
    } else if args.team_standings.is_some() {
        tournament.write_team_standings()
    } else {
        tournament.write_latest_round()
    };
    for (Entrant { name, .. }, player) in entrants.iter().zip(tournament.players()) {
        if *name != player.name {
            notice(format_args!("another {name} goes by {}", player.name));
        }
    }
    print(text.trim_end_matches('\n'))
}

fn name_those_left_out(tournament: &Tournament) {
    for placing in tournament.standings() {
        if placing.is_left_out {
            let name = tournament.name(placing.player);
            notice(format_args!(
                "{name} is left out, for missing over half of the matches"
            ));
        }
    }
}

/// What `parse` makes of a file's text. An error names the file.
fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    let text: Result<String> = match bytes.len() {
        ..=MAX_FILE => mangala_files::text_of(&bytes).map_err(Into::into),
        _ => Err(format!("the file is larger than {} MB", MAX_FILE >> 20).into()),
    };
    let parsed = text.and_then(|text| parse(&text));
    Ok(parsed.map_err(|error| format!("{}: {error}", path.display()))?)
}
