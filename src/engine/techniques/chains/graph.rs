//! The graph of strong and weak links, and the two ways to search it for chains.

use std::ops::Range;

use super::links::LinkSource;
use crate::engine::techniques::candidate_set::CandidateSet;
use crate::engine::{Candidate, LinkReason, Node, Position, Rules, StrongLink};

/// Strong links, each ending in a node that rules out the start of the next.
pub type Chain = Vec<StrongLink>;

/// What each link of a chain must be. It reads the same from either end.
pub type Shape<'a> = &'a [fn(LinkReason) -> bool];

pub struct Graph {
    vertices: Vec<Vertex>,
    cliques: Vec<Clique>,
    /// The vertices of each clique in turn.
    members: Vec<usize>,
    /// The first candidate of each vertex.
    firsts: CandidateSet,
    /// By digit and cell, the latest vertex whose first candidate that is.
    latest: [[Option<u16>; 81]; 9],
}

struct Vertex {
    node: Node,
    /// The previous vertex that has the same first candidate, if any.
    earlier: Option<u16>,
    /// The open candidates that it rules out.
    rivals: CandidateSet,
    /// The cliques that it is in.
    strong: Vec<usize>,
    /// The vertices that are false if this one is true.
    weak: Vec<usize>,
}

/// Vertices of which at most one is false: each two have a strong link.
struct Clique {
    members: Range<usize>,
    reason: LinkReason,
}

impl Vertex {
    #[inline(always)]
    fn excludes(&self, other: &Self) -> bool {
        other.node.cells.is_subset(self.rivals.places(other.node.digit))
    }
}

impl Graph {
    /// Joins the links of `sources` wherever two nodes exclude each other and `may_join` agrees.
    pub fn new(
        rules: &Rules,
        position: &Position,
        sources: &[LinkSource],
        may_join: &dyn Fn(Node, Node) -> bool,
    ) -> Self {
        let open = CandidateSet::open(position);
        let (vertices, cliques, members, firsts) = Default::default();
        let mut graph = Self { vertices, cliques, members, firsts, latest: [[None; 81]; 9] };
        let mut add = |nodes: &[Node], reason| {
            let first = graph.members.len();
            for &node in nodes {
                let index = graph.vertex(rules, node, &open);
                graph.vertices[index].strong.push(graph.cliques.len());
                graph.members.push(index);
            }
            graph.cliques.push(Clique { members: first..graph.members.len(), reason });
        };
        sources.iter().for_each(|source| source(rules, position, &mut add));

        let mut weak = vec![Vec::new(); graph.vertices.len()];
        for (index, vertex) in graph.vertices.iter().enumerate() {
            for rival in (vertex.rivals & graph.firsts).iter() {
                for (other, excluded) in graph.starting_at(rival) {
                    if vertex.excludes(excluded) && may_join(vertex.node, excluded.node) {
                        // Exclusion is mutual. Adding to the other's list keeps every list sorted.
                        weak[other].push(index);
                    }
                }
            }
        }
        graph.vertices.iter_mut().zip(weak).for_each(|(vertex, weak)| vertex.weak = weak);
        graph
    }

    /// The index of `node`'s vertex, which is added if it is new.
    fn vertex(&mut self, rules: &Rules, node: Node, open: &CandidateSet) -> usize {
        let first = Candidate::new(node.cells.first().expect("a node has a cell"), node.digit);
        if let Some((index, _)) = self.starting_at(first).find(|(_, known)| known.node == node) {
            return index;
        }
        let index = self.vertices.len();
        let earlier = self.latest[first.digit.index()][first.cell.index()].replace(index as u16);
        self.firsts.insert(first);
        let rivals = CandidateSet::rivals(rules, node) & *open;
        self.vertices.push(Vertex { node, earlier, rivals, strong: Vec::new(), weak: Vec::new() });
        index
    }

    /// The vertices whose first candidate is `first`, with their indices.
    fn starting_at(&self, first: Candidate) -> impl Iterator<Item = (usize, &Vertex)> {
        let mut next = self.latest[first.digit.index()][first.cell.index()];
        std::iter::from_fn(move || {
            let index = usize::from(next?);
            next = self.vertices[index].earlier;
            Some((index, &self.vertices[index]))
        })
    }

    /// Every chain with one link for each test in `shape` that ends on the digit it starts with,
    /// and whose ends have a rival in common or exclude each other.
    pub fn all_shaped(&self, shape: Shape) -> Vec<Chain> {
        let mut found = Vec::new();
        for (start, vertex) in self.vertices.iter().enumerate() {
            if !vertex.rivals.places(vertex.node.digit).is_empty() {
                DepthFirst { graph: self, start, chain: Vec::new(), found: &mut found }
                    .extend(start, shape);
            }
        }
        found
    }

    /// The shortest chain between each two nodes with a rival in common, in batches: first those
    /// of two links, then those of three, and so on.
    pub fn shortest_first(&self) -> impl Iterator<Item = Vec<Chain>> {
        let (reaches, mut walks) = (self.reaches(), Vec::new());
        for (start, vertex) in self.vertices.iter().enumerate() {
            // Few vertices start a chain that rules anything out, and only those need a search.
            let mut is_useful = false;
            self.each_strong(start, |to, _| {
                is_useful |=
                    !self.vertices[to].weak.is_empty() && reaches[to].intersects(&vertex.rivals);
            });
            if is_useful {
                walks.push(BreadthFirst::new(self, start));
            }
        }
        std::iter::from_fn(move || {
            walks.retain_mut(|walk| walk.advance(self));
            let mut found = Vec::new();
            walks.iter().for_each(|walk| walk.collect_chains(self, &mut found));
            (!walks.is_empty()).then_some(found)
        })
    }

    /// For each vertex, all that it rules out if it is true, whether directly or by a chain.
    fn reaches(&self) -> Vec<CandidateSet> {
        let mut reaches: Vec<_> = self.vertices.iter().map(|vertex| vertex.rivals).collect();
        let mut grown = vec![true; self.vertices.len()];
        while grown.contains(&true) {
            let is_news = std::mem::replace(&mut grown, vec![false; self.vertices.len()]);
            for (from, vertex) in self.vertices.iter().enumerate() {
                if vertex.weak.is_empty() {
                    continue;
                }
                let mut if_false = CandidateSet::default();
                self.each_strong(from, |to, _| {
                    if is_news[to] {
                        if_false.absorb(&reaches[to]);
                    }
                });
                for &cause in &vertex.weak {
                    grown[cause] |= reaches[cause].absorb(&if_false);
                }
            }
        }
        reaches
    }

    /// Visits the vertices that are true if `from` is false, each with the clique that says so.
    #[inline(always)]
    fn each_strong(&self, from: usize, mut visit: impl FnMut(usize, usize)) {
        for &clique in &self.vertices[from].strong {
            for &to in &self.members[self.cliques[clique].members.clone()] {
                if to != from {
                    visit(to, clique);
                }
            }
        }
    }

    fn link(&self, from: usize, to: usize, clique: usize) -> StrongLink {
        let reason = self.cliques[clique].reason;
        StrongLink { from: self.vertices[from].node, to: self.vertices[to].node, reason }
    }
}

/// A depth-first search from one vertex, for short chains of a set shape.
struct DepthFirst<'a> {
    graph: &'a Graph,
    start: usize,
    chain: Chain,
    found: &'a mut Vec<Chain>,
}

impl DepthFirst<'_> {
    fn extend(&mut self, from: usize, shape: Shape) {
        let (graph, rest) = (self.graph, &shape[1..]);
        graph.each_strong(from, |to, clique| {
            let fits = if rest.is_empty() {
                self.may_end_at(to)
            } else {
                !graph.vertices[to].weak.is_empty()
            };
            if !fits || !shape[0](graph.cliques[clique].reason) {
                return;
            }
            self.chain.push(graph.link(from, to, clique));
            if rest.is_empty() {
                self.found.push(self.chain.clone());
            } else {
                graph.vertices[to].weak.iter().for_each(|&next| self.extend(next, rest));
            }
            self.chain.pop();
        });
    }

    fn may_end_at(&self, index: usize) -> bool {
        let (start, end) = (&self.graph.vertices[self.start], &self.graph.vertices[index]);
        let digit = start.node.digit;
        index > self.start
            && end.node.digit == digit
            && (start.excludes(end)
                || start.rivals.places(digit).intersects(end.rivals.places(digit)))
    }
}

/// A breadth-first search from the supposition that one vertex is false.
struct BreadthFirst {
    start: usize,
    /// The strong links crossed, in order of distance.
    crossed: Vec<Crossing>,
    /// Where the furthest of them begin.
    frontier: usize,
    known_false: Vec<bool>,
    known_true: Vec<bool>,
}

struct Crossing {
    from: usize,
    to: usize,
    clique: usize,
    /// The crossing that made `from` false.
    previous: Option<usize>,
}

impl BreadthFirst {
    fn new(graph: &Graph, start: usize) -> Self {
        let unknown = vec![false; graph.vertices.len()];
        let (known_false, known_true) = (unknown.clone(), unknown);
        let mut walk = Self { start, crossed: Vec::new(), frontier: 0, known_false, known_true };
        walk.cross(graph, start, None);
        walk
    }

    fn cross(&mut self, graph: &Graph, from: usize, previous: Option<usize>) {
        self.known_false[from] = true;
        graph.each_strong(from, |to, clique| {
            if !std::mem::replace(&mut self.known_true[to], true) {
                self.crossed.push(Crossing { from, to, clique, previous });
            }
        });
    }

    /// Goes one link further, and says whether that reached anything new.
    fn advance(&mut self, graph: &Graph) -> bool {
        let furthest = self.frontier..self.crossed.len();
        self.frontier = furthest.end;
        for previous in furthest {
            for &from in &graph.vertices[self.crossed[previous].to].weak {
                if !self.known_false[from] {
                    self.cross(graph, from, Some(previous));
                }
            }
        }
        self.frontier < self.crossed.len()
    }

    fn collect_chains(&self, graph: &Graph, found: &mut Vec<Chain>) {
        let rivals = &graph.vertices[self.start].rivals;
        for last in &self.crossed[self.frontier..] {
            // A chain reads the same from either end, so one direction will do.
            if last.to >= self.start && rivals.intersects(&graph.vertices[last.to].rivals) {
                let back = std::iter::successors(Some(last), |c| Some(&self.crossed[c.previous?]));
                let mut chain: Chain = back.map(|c| graph.link(c.from, c.to, c.clique)).collect();
                chain.reverse();
                found.push(chain);
            }
        }
    }
}
