// The lesson's text box: CodeMirror, set up for a beginner's Python.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const INDENT = "    ";
const FAULTY = Decoration.line({ class: "faulty" });
const marking = StateEffect.define();

/** The mark moves with its line, until the next run. */
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) => change.effects.find((each) => each.is(marking))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** However a tab gets in, it becomes spaces. Enter and Tab type spaces, and Python refuses a mix. */
const tabsAsSpaces = EditorState.transactionFilter.of((change) => {
  if (!change.docChanged) return change;
  const tabs = [...change.newDoc.toString().matchAll(/\t/g)];
  const changes = tabs.map(({ index }) => ({ from: index, to: index + 1, insert: INDENT }));
  return tabs.length > 0 ? [change, { changes, sequential: true }] : change;
});

// These type nothing. A screen reader's user presses Control to stop speech, and Insert or Caps Lock for commands.
const KEYS_THAT_ARE_NOT_EDITING = ["Tab", "Shift", "Control", "Alt", "AltGraph", "Meta", "Insert", "CapsLock",
  "NumLock", "ScrollLock"];

/** Tab leaves the box on the way through it, and at any time after Esc. It indents while editing. */
const leavingByTab = EditorView.domEventObservers({
  blur: (_, view) => view.setTabFocusMode(true),
  keydown: ({ key }, view) => KEYS_THAT_ARE_NOT_EDITING.includes(key) || view.setTabFocusMode(key === "Escape"),
  click: (_, view) => view.setTabFocusMode(false),
});

export function makeEditor({ attributes, onChange, onRun }) {
  const run = { key: "Ctrl-Enter", run: () => (onRun(), true) };
  const stateWith = (code) => EditorState.create({
    doc: code,
    extensions: [
      pythonLanguage,
      indentUnit.of(INDENT),
      tabsAsSpaces,
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      bracketMatching(),
      highlightSpecialChars({ addSpecialChars: /[\u00a0\u2000-\u200a\u202f\u3000]/ }),
      lineNumbers(),
      EditorView.lineWrapping,
      history(),
      faultyLine,
      leavingByTab,
      keymap.of([run, { ...run, key: "Mod-Enter" }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
  const view = new EditorView({ state: stateWith("") });
  view.setTabFocusMode(true);
  return {
    element: view.dom,
    undo: () => undo(view),
    /** Shows this code with no history, so that Undo cannot bring back any other. `onChange` is not called. */
    reset: (code) => view.setState(stateWith(code)),
    get code() {
      return view.state.doc.toString();
    },
    set code(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, effects: marking.of(Decoration.none), annotations: isolateHistory.of("full") });
    },
    /** With no number, no line is marked. */
    mark(number) {
      const { doc } = view.state;
      const lines = number && number <= doc.lines ? [FAULTY.range(doc.line(number).from)] : [];
      view.dispatch({ effects: marking.of(Decoration.set(lines)) });
    },
  };
}
