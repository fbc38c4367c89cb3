//! Where a list has its pupils' classes, categories and schools.

use super::{
    ClassList,
    words::{class_named_in, grouping, is_branch},
};
use crate::{
    cells::{Row, folded},
    groups::{Grouping, Groups},
};

/// Where a list has the groups of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupSource {
    /// In this column. A list that stands beside the first has it as far from its own names.
    Column(usize),
    /// In these two, as a class's `6` and `A`.
    GradeAndBranch(usize, usize),
    /// In the title above the pupils, as e-Okul has a class.
    Titles,
}

impl ClassList {
    /// Where the groups of one kind are taken from, if they are kept.
    pub fn group_source(&self, grouping: Grouping) -> Option<GroupSource> {
        self.group_sources.get(&grouping).copied()
    }

    /// Takes them from `source`, or from nowhere.
    pub fn choose_group_source(&mut self, grouping: Grouping, source: Option<GroupSource>) {
        match source {
            Some(source) => self.group_sources.insert(grouping, source),
            None => self.group_sources.remove(&grouping),
        };
    }

    /// The first column under this heading, whatever its case and marks.
    pub fn column_headed(&self, heading: &str) -> Option<usize> {
        let mut cells = self.header()?.cells.iter();
        let (&column, _) = cells.find(|(_, cell)| folded(cell) == folded(heading))?;
        Some(column)
    }

    /// The first class that a title names.
    pub fn class_in_titles(&self) -> Option<String> {
        let mut titles = self.rows().filter(|&(_, is_pupil)| !is_pupil);
        titles.find_map(|(row, _)| class_named_in(&row.text()))
    }

    /// The columns of a class's grade and of its branch, if it has one for each.
    pub fn grade_and_branch(&self) -> Option<GroupSource> {
        let headed = |is_of_branch: bool| {
            let is_wanted = |cell: &str| {
                grouping(cell) == Some(Grouping::Class) && is_branch(cell) == is_of_branch
            };
            let mut cells = self.header()?.cells.iter();
            cells.find_map(|(&column, cell)| is_wanted(cell).then_some(column))
        };
        Some(GroupSource::GradeAndBranch(headed(false)?, headed(true)?))
    }

    pub(super) fn guess_group_sources(&mut self) {
        let cells = self
            .header()
            .into_iter()
            .flat_map(|row| row.cells.iter().rev());
        let headed = cells
            .filter_map(|(&column, cell)| Some((grouping(cell)?, GroupSource::Column(column))));
        let titled = self
            .class_in_titles()
            .map(|_| (Grouping::Class, GroupSource::Titles));
        let joined = self
            .grade_and_branch()
            .map(|source| (Grouping::Class, source));
        // Of two sources for one kind, the later stands.
        self.group_sources = titled.into_iter().chain(headed).chain(joined).collect();
    }

    /// The pupils' rows, each with the groups of the name in these `columns`.
    pub(super) fn grouped_rows(&self, columns: &[usize]) -> Vec<(&Row, Groups)> {
        let mut titled_class = String::new();
        let mut rows = Vec::new();
        for (row, is_pupil) in self.rows() {
            if !is_pupil {
                titled_class = class_named_in(&row.text()).unwrap_or(titled_class);
                continue;
            }
            let mut groups = Groups::default();
            let cell =
                |column: usize| row.cell((column + columns[0]).wrapping_sub(self.lists[0][0]));
            for (&grouping, &source) in &self.group_sources {
                let name = match source {
                    GroupSource::Column(column) => cell(column).into(),
                    GroupSource::GradeAndBranch(grade, branch) => {
                        let both = format!("{} {}", cell(grade), cell(branch));
                        class_named_in(&both).unwrap_or(both)
                    }
                    GroupSource::Titles => titled_class.clone(),
                };
                groups.set(grouping, &name);
            }
            rows.push((row, groups));
        }
        rows
    }
}
