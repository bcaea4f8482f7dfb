//! A model's thinking, in which it tries out moves that it does not choose.

/// A tag whose name has one of these holds thinking, as `<think>` and `<thought_process>` do.
const STEMS: [&str; 9] = [
    "think",
    "thought",
    "reason",
    "reflect",
    "analysis",
    "scratch",
    "monologue",
    "rationale",
    "details",
];
/// No model uses more kinds in one reply.
const MOST_TAGS: usize = 8;
const LONGEST_TAG: usize = 40;
/// Other models' ways to begin and end it.
const FENCES: [[&str; 2]; 8] = [
    ["```thinking", "\n```"],
    ["thinking...\n", "...done thinking."],
    ["[think]", "[/think]"],
    ["◁think▷", "◁/think▷"],
    ["<|begin_of_thought|>", "<|end_of_thought|>"],
    ["<|start_thinking|>", "<|end_thinking|>"],
    ["<|channel|>analysis", "<|channel|>final<|message|>"],
    ["<|channel>thought", "<channel|>"],
];

/// The reply without its thinking. None if it ends while the model is still thinking.
pub fn left_out(reply: &str) -> Option<String> {
    split(reply).0
}

/// The thinking alone, if there is any.
pub fn thinking_in(reply: &str) -> Option<String> {
    let mut thoughts = split(reply).1;
    thoughts.retain(|thought| !thought.is_empty());
    (!thoughts.is_empty()).then(|| thoughts.join("\n\n"))
}

fn split(reply: &str) -> (Option<String>, Vec<&str>) {
    let lowered = reply.to_ascii_lowercase();
    let tags = tags_in(&lowered).into_iter().map(|tag| [format!("<{tag}"), format!("</{tag}>")]);
    let mut edges = Vec::new();
    for (kind, fence) in tags.chain(FENCES.map(|it| it.map(String::from))).enumerate() {
        for (edge, opens) in fence.iter().zip([true, false]) {
            edges.extend(
                lowered.match_indices(edge).map(|(at, _)| (at, at + edge.len(), kind, opens)),
            );
        }
    }
    edges.sort_unstable();

    let (mut said, mut from, mut open) = (String::new(), 0, None);
    let (mut thoughts, mut inside) = (Vec::new(), 0);
    for (at, end, kind, opens) in edges {
        match open {
            _ if at < from => {}
            None if opens => {
                said += &reply[from..at];
                said.push('\n');
                open = Some(kind);
                // A tag's edge is only its name.
                let is_tag = reply[at..].starts_with('<') && !reply[at..end].contains('|');
                inside = reply[end..].find('>').filter(|_| is_tag).map_or(end, |it| end + it + 1);
            }
            // Any block of code ends so.
            None if reply[at..end].ends_with("```") => {}
            // The chat template opened it, before the reply began.
            None => {
                thoughts.push(reply[from..at].trim());
                (said, from) = (String::new(), end);
            }
            Some(opened) if opened == kind && !opens => {
                thoughts.push(reply.get(inside..at).unwrap_or_default().trim());
                (open, from) = (None, end);
            }
            Some(_) => {}
        }
    }
    thoughts.extend(open.map(|_| reply[inside..].trim()));
    (open.is_none().then(|| said + &reply[from..]), thoughts)
}

fn tags_in(lowered: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for tag in lowered.split('<').skip(1).filter_map(|part| Some(part.split_once('>')?.0)) {
        let name = tag.trim_start_matches('/').split(' ').next().unwrap_or_default();
        let is_thinking = name.len() <= LONGEST_TAG
            && !name.contains('|')
            && STEMS.iter().any(|stem| name.contains(stem));
        if is_thinking && names.len() < MOST_TAGS && !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
