//! A model's thinking, in which it tries out moves that it does not choose.

/// The words in tags such as `<think>`.
const TAGS: [&str; 10] = [
    "think",
    "thinking",
    "thought",
    "thoughts",
    "reasoning",
    "reflection",
    "analysis",
    "scratchpad",
    "seed:think",
    "inner_monologue",
];
/// Other models' ways to begin and end it.
const FENCES: [[&str; 2]; 6] = [
    ["[think]", "[/think]"],
    ["◁think▷", "◁/think▷"],
    ["<|begin_of_thought|>", "<|end_of_thought|>"],
    ["<|start_thinking|>", "<|end_thinking|>"],
    ["<|channel|>analysis", "<|channel|>final<|message|>"],
    ["<|channel>thought", "<channel|>"],
];

/// The reply without its thinking. None if it ends while the model is still thinking.
pub fn left_out(reply: &str) -> Option<String> {
    let lowered = reply.to_ascii_lowercase();
    let tags = TAGS.map(|tag| [format!("<{tag}>"), format!("</{tag}>")]);
    let mut edges = Vec::new();
    for (kind, fence) in tags.into_iter().chain(FENCES.map(|it| it.map(String::from))).enumerate() {
        for (edge, opens) in fence.iter().zip([true, false]) {
            edges.extend(
                lowered.match_indices(edge).map(|(at, _)| (at, at + edge.len(), kind, opens)),
            );
        }
    }
    edges.sort_unstable();

    let (mut said, mut from, mut open) = (String::new(), 0, None);
    for (at, end, kind, opens) in edges {
        match open {
            _ if at < from => {}
            None if opens => {
                said += &reply[from..at];
                said.push('\n');
                open = Some(kind);
            }
            // The chat template opened it, before the reply began.
            None => (said, from) = (String::new(), end),
            Some(opened) if opened == kind && !opens => (open, from) = (None, end),
            Some(_) => {}
        }
    }
    open.is_none().then(|| said + &reply[from..])
}
