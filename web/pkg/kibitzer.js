/* @ts-self-types="./kibitzer.d.ts" */

export class Draft {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        DraftFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_draft_free(ptr, 0);
    }
    /**
     * @param {string} rights
     */
    claimCastling(rights) {
        const ptr0 = passStringToWasm0(rights, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        wasm.draft_claimCastling(this.__wbg_ptr, ptr0, len0);
    }
    /**
     * @param {string | null} [square]
     */
    claimEnPassant(square) {
        var ptr0 = isLikeNone(square) ? 0 : passStringToWasm0(square, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        var len0 = WASM_VECTOR_LEN;
        const ret = wasm.draft_claimEnPassant(this.__wbg_ptr, ptr0, len0);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * Refuses a malformed FEN, but not a bare placement, nor pieces that no game could have.
     * @param {string} fen
     * @param {boolean} chess960
     */
    constructor(fen, chess960) {
        const val2 = +chess960;
        const ptr0 = passStringToWasm0(fen, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.draft_new(ptr0, len0, val2);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        DraftFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * Puts a piece on a square, or clears it. The move counters then belong to another game.
     * @param {string} square
     * @param {Piece | null} [piece]
     */
    put(square, piece) {
        const ptr0 = passStringToWasm0(square, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.draft_put(this.__wbg_ptr, ptr0, len0, isLikeNone(piece) ? 0 : addToExternrefTable0(piece));
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @param {Color} turn
     */
    setTurn(turn) {
        const ret = wasm.draft_setTurn(this.__wbg_ptr, turn);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @returns {Sketch}
     */
    sketch() {
        const ret = wasm.draft_sketch(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {boolean}
     */
    get chess960() {
        const ret = wasm.__wbg_get_draft_chess960(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @param {boolean} arg0
     */
    set chess960(arg0) {
        wasm.__wbg_set_draft_chess960(this.__wbg_ptr, arg0);
    }
}
if (Symbol.dispose) Draft.prototype[Symbol.dispose] = Draft.prototype.free;

/**
 * Times are milliseconds since 1970, as `Date.now()` gives them.
 */
export class Game {
    static __wrap(ptr) {
        const obj = Object.create(Game.prototype);
        obj.__wbg_ptr = ptr;
        GameFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        GameFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_game_free(ptr, 0);
    }
    /**
     * @param {Color} player
     */
    acceptDraw(player) {
        const ret = wasm.game_acceptDraw(this.__wbg_ptr, player);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @param {number} now
     */
    advanceTime(now) {
        wasm.game_advanceTime(this.__wbg_ptr, now);
    }
    /**
     * @param {Color} player
     */
    declineDraw(player) {
        const ret = wasm.game_declineDraw(this.__wbg_ptr, player);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @param {string | null} [fen]
     * @param {boolean | null} [chess960]
     */
    constructor(fen, chess960) {
        var ptr0 = isLikeNone(fen) ? 0 : passStringToWasm0(fen, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        var len0 = WASM_VECTOR_LEN;
        const ret = wasm.game_new(ptr0, len0, isLikeNone(chess960) ? 0xFFFFFF : chess960 ? 1 : 0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        GameFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * @param {Color} player
     */
    offerDraw(player) {
        const ret = wasm.game_offerDraw(this.__wbg_ptr, player);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    pauseClock() {
        wasm.game_pauseClock(this.__wbg_ptr);
    }
    /**
     * @param {string} text
     * @param {Color} player
     * @returns {Notation}
     */
    play(text, player) {
        const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.game_play(this.__wbg_ptr, ptr0, len0, player);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @returns {boolean}
     */
    redo() {
        const ret = wasm.game_redo(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * Its clock stands still: the referee keeps the time.
     * @param {Refereed} report
     * @returns {Game}
     */
    static refereed(report) {
        const ret = wasm.game_refereed(report);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Game.__wrap(ret[0]);
    }
    /**
     * @param {Color} player
     */
    resign(player) {
        const ret = wasm.game_resign(this.__wbg_ptr, player);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @param {string} json
     * @returns {Game}
     */
    static restore(json) {
        const ptr0 = passStringToWasm0(json, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.game_restore(ptr0, len0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Game.__wrap(ret[0]);
    }
    resumeClock() {
        wasm.game_resumeClock(this.__wbg_ptr);
    }
    /**
     * @returns {boolean}
     */
    retract() {
        const ret = wasm.game_retract(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @returns {string}
     */
    save() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.game_save(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @param {TimeControl} control
     * @param {number} now
     */
    startClock(control, now) {
        const ret = wasm.game_startClock(this.__wbg_ptr, control, now);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @returns {State}
     */
    state() {
        const ret = wasm.game_state(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {Status}
     */
    status() {
        const ret = wasm.game_status(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {number} now
     * @returns {ByColor<number> | null}
     */
    timeLeft(now) {
        const ret = wasm.game_timeLeft(this.__wbg_ptr, now);
        return ret;
    }
    /**
     * @returns {boolean}
     */
    undo() {
        const ret = wasm.game_undo(this.__wbg_ptr);
        return ret !== 0;
    }
}
if (Symbol.dispose) Game.prototype[Symbol.dispose] = Game.prototype.free;

export class Openings {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        OpeningsFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_openings_free(ptr, 0);
    }
    /**
     * Reads the text of `openings.tsv`, which the binary adds to the page's files.
     * @param {string} list
     */
    constructor(list) {
        const ptr0 = passStringToWasm0(list, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.openings_new(ptr0, len0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        OpeningsFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
}
if (Symbol.dispose) Openings.prototype[Symbol.dispose] = Openings.prototype.free;

export class Study {
    static __wrap(ptr) {
        const obj = Object.create(Study.prototype);
        obj.__wbg_ptr = ptr;
        StudyFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        StudyFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_study_free(ptr, 0);
    }
    /**
     * What putting the piece on `from` down on `to` means, in UCI.
     * @param {string} from
     * @param {string} to
     * @returns {string}
     */
    coordinates(from, to) {
        let deferred4_0;
        let deferred4_1;
        try {
            let ptr0, len0, ptr1, len1;
            try {
                ptr0 = passStringToWasm0(from, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
                len0 = WASM_VECTOR_LEN;
                ptr1 = passStringToWasm0(to, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
                len1 = WASM_VECTOR_LEN;
            } catch (e) {
                if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
                if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
                throw e;
            }
            const ret = wasm.study_coordinates(this.__wbg_ptr, ptr0, len0, ptr1, len1);
            var ptr3 = ret[0];
            var len3 = ret[1];
            if (ret[3]) {
                ptr3 = 0; len3 = 0;
                throw takeFromExternrefTable0(ret[2]);
            }
            deferred4_0 = ptr3;
            deferred4_1 = len3;
            return getStringFromWasm0(ptr3, len3);
        } finally {
            wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
        }
    }
    /**
     * @returns {Study}
     */
    copy() {
        const ret = wasm.study_copy(this.__wbg_ptr);
        return Study.__wrap(ret);
    }
    /**
     * Puts the cursor where that of another copy is, or as near as this one's moves lead.
     * @param {Study} other
     */
    followOther(other) {
        _assertClass(other, Study);
        wasm.study_followOther(this.__wbg_ptr, other.__wbg_ptr);
    }
    /**
     * Follows a [`path`](Self::path) as far as it leads.
     * @param {Uint32Array | number[]} path
     */
    follow(path) {
        const ptr0 = passArray32ToWasm0(path, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        wasm.study_follow(this.__wbg_ptr, ptr0, len0);
    }
    /**
     * A copy whose main line and result can be changed.
     * @returns {Study}
     */
    freeCopy() {
        const ret = wasm.study_freeCopy(this.__wbg_ptr);
        return Study.__wrap(ret);
    }
    /**
     * @param {string} fen
     * @param {boolean | null} [chess960]
     * @returns {Study}
     */
    static fromFen(fen, chess960) {
        const ptr0 = passStringToWasm0(fen, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.study_fromFen(ptr0, len0, isLikeNone(chess960) ? 0xFFFFFF : chess960 ? 1 : 0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Study.__wrap(ret[0]);
    }
    /**
     * A copy of a live game to show and step through, at the last move.
     * @param {Game} game
     * @returns {Study}
     */
    static fromGame(game) {
        _assertClass(game, Game);
        const ret = wasm.study_fromGame(game.__wbg_ptr);
        return Study.__wrap(ret);
    }
    /**
     * The text's first game.
     * @param {string} text
     * @param {Letters | null} [letters]
     * @returns {Study}
     */
    static fromPgn(text, letters) {
        const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.study_fromPgn(ptr0, len0, isLikeNone(letters) ? 0 : addToExternrefTable0(letters));
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Study.__wrap(ret[0]);
    }
    /**
     * Whether the cursor moved.
     * @param {number} node
     * @returns {boolean}
     */
    goTo(node) {
        const ret = wasm.study_goTo(this.__wbg_ptr, node);
        return ret !== 0;
    }
    /**
     * The same for any two records of one game, whatever their notes.
     * @returns {string}
     */
    identity() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.study_identity(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * Whether it tells of a game that took place, and is not just a line or a position.
     * @returns {boolean}
     */
    isRecordedGame() {
        const ret = wasm.study_isRecordedGame(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * From now on, no edit changes the moves or the result of `game`. If this study has another
     * main line, it takes the game's, and keeps its own as a variation.
     * @param {Study} game
     */
    keepTo(game) {
        _assertClass(game, Study);
        const ret = wasm.study_keepTo(this.__wbg_ptr, game.__wbg_ptr);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * The same for any two records with one start and one main line.
     * @returns {string}
     */
    lineIdentity() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.study_lineIdentity(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * Adds the variations and notes of another copy of the game.
     * @param {Study} other
     */
    merge(other) {
        _assertClass(other, Study);
        const ret = wasm.study_merge(this.__wbg_ptr, other.__wbg_ptr);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @returns {Notes}
     */
    notes() {
        const ret = wasm.study_notes(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {Openings} openings
     * @returns {string | undefined}
     */
    openingName(openings) {
        _assertClass(openings, Openings);
        const ret = wasm.study_openingName(this.__wbg_ptr, openings.__wbg_ptr);
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * The cursor in a form that outlasts this object: which child is taken at each ply.
     * @returns {Uint32Array}
     */
    path() {
        const ret = wasm.study_path(this.__wbg_ptr);
        var v1 = getArrayU32FromWasm0(ret[0], ret[1]).slice();
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * @returns {string}
     */
    pgn() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.study_pgn(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * Plays a move at the cursor: along a line that has it, or else as a new variation.
     * @param {string} text
     * @returns {Notation}
     */
    play(text) {
        const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.study_play(this.__wbg_ptr, ptr0, len0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The moves that the waiting side may line up.
     * @returns {BySquare<Target[]>}
     */
    premoves() {
        const ret = wasm.study_premoves(this.__wbg_ptr);
        return ret;
    }
    /**
     * Moves the line at the cursor ahead of its alternatives, but never of a recorded game.
     */
    promote() {
        const ret = wasm.study_promote(this.__wbg_ptr);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * Deletes the move at the cursor and all that follows.
     */
    remove() {
        const ret = wasm.study_remove(this.__wbg_ptr);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @returns {Scene}
     */
    scene() {
        const ret = wasm.study_scene(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {Place} place
     * @param {string} text
     */
    setComment(place, text) {
        const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.study_setComment(this.__wbg_ptr, place, ptr0, len0);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @param {BoardShapes} shapes
     */
    setShapes(shapes) {
        const ret = wasm.study_setShapes(this.__wbg_ptr, shapes);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * Without a value, the tag is removed.
     * @param {string} name
     * @param {string | null} [value]
     */
    setTag(name, value) {
        let ptr0, len0, ptr1, len1;
        try {
            ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = isLikeNone(value) ? 0 : passStringToWasm0(value, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
        } catch (e) {
            if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
            if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
            throw e;
        }
        const ret = wasm.study_setTag(this.__wbg_ptr, ptr0, len0, ptr1, len1);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @returns {SheetItem[]}
     */
    sheet() {
        const ret = wasm.study_sheet(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {State}
     */
    state() {
        const ret = wasm.study_state(this.__wbg_ptr);
        return ret;
    }
    /**
     * Whether the cursor moved.
     * @param {Step} step
     * @returns {boolean}
     */
    step(step) {
        const ret = wasm.study_step(this.__wbg_ptr, step);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
    /**
     * @returns {Summary}
     */
    summary() {
        const ret = wasm.study_summary(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {string} name
     * @returns {string | undefined}
     */
    tag(name) {
        const ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.study_tag(this.__wbg_ptr, ptr0, len0);
        let v2;
        if (ret[0] !== 0) {
            v2 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v2;
    }
    /**
     * Each tag's name and value, in order.
     * @returns {[string, string][]}
     */
    tags() {
        const ret = wasm.study_tags(this.__wbg_ptr);
        return ret;
    }
    /**
     * A game that plays on from the cursor. It keeps the moves that led there, unless no live game
     * could have had them: a null move, or play past a draw.
     * @returns {Game}
     */
    toGame() {
        const ret = wasm.study_toGame(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Game.__wrap(ret[0]);
    }
    /**
     * [`to_game`](Self::to_game), but where the whole line cannot be a live game, its last moves.
     * @returns {Game}
     */
    toRecentGame() {
        const ret = wasm.study_toRecentGame(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Game.__wrap(ret[0]);
    }
    /**
     * Takes the glyph away if the move has it, and otherwise adds it in place of its rivals.
     * @param {number} number
     */
    toggleGlyph(number) {
        const ret = wasm.study_toggleGlyph(this.__wbg_ptr, number);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * What was dropped from the FEN, and skipped or mended in the PGN.
     * @returns {string[]}
     */
    warnings() {
        const ret = wasm.study_warnings(this.__wbg_ptr);
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
}
if (Symbol.dispose) Study.prototype[Symbol.dispose] = Study.prototype.free;

/**
 * @param {number} number
 * @returns {string}
 */
export function chess960Fen(number) {
    let deferred2_0;
    let deferred2_1;
    try {
        const ret = wasm.chess960Fen(number);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
            ptr1 = 0; len1 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}

/**
 * @param {number} number
 * @returns {string}
 */
export function glyphSign(number) {
    let deferred1_0;
    let deferred1_1;
    try {
        const ret = wasm.glyphSign(number);
        deferred1_0 = ret[0];
        deferred1_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
    } finally {
        wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
}

/**
 * @returns {string}
 */
export function initialFen() {
    let deferred1_0;
    let deferred1_1;
    try {
        const ret = wasm.initialFen();
        deferred1_0 = ret[0];
        deferred1_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
    } finally {
        wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
}

/**
 * @returns {NamedLevel[]}
 */
export function levels() {
    const ret = wasm.levels();
    return ret;
}

/**
 * The moves of a line from `fen`, in the player's letters. The first and each of White's get their number.
 * @param {string} fen
 * @param {string[]} moves
 * @returns {string[]}
 */
export function numberLine(fen, moves) {
    let ptr0, len0, ptr1, len1;
    try {
        ptr0 = passStringToWasm0(fen, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArrayJsValueToWasm0(moves, wasm.__wbindgen_malloc);
        len1 = WASM_VECTOR_LEN;
    } catch (e) {
        if (ptr1) { wasm.__externref_drop_slice(ptr1, len1); wasm.__wbindgen_free(ptr1, len1 * 4, 4); }
        if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
        throw e;
    }
    const ret = wasm.numberLine(ptr0, len0, ptr1, len1);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v3 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v3;
}

/**
 * An opening's English name, in the player's language.
 * @param {string} english
 * @returns {string}
 */
export function openingName(english) {
    let deferred2_0;
    let deferred2_1;
    try {
        const ptr0 = passStringToWasm0(english, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.openingName(ptr0, len0);
        deferred2_0 = ret[0];
        deferred2_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}

/**
 * A move that was typed in these letters, as `play` takes it.
 * @param {string} typed
 * @param {Letters} letters
 * @returns {string}
 */
export function readMove(typed, letters) {
    let deferred3_0;
    let deferred3_1;
    try {
        const ptr0 = passStringToWasm0(typed, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.readMove(ptr0, len0, letters);
        var ptr2 = ret[0];
        var len2 = ret[1];
        if (ret[3]) {
            ptr2 = 0; len2 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred3_0 = ptr2;
        deferred3_1 = len2;
        return getStringFromWasm0(ptr2, len2);
    } finally {
        wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
}

/**
 * All that a review depends on: this version, the game's start, its main line, and each side's
 * rating, which is the learner's where the tags give none.
 * @param {string} pgn
 * @param {number | null} [rating]
 * @returns {string}
 */
export function reviewKey(pgn, rating) {
    let deferred4_0;
    let deferred4_1;
    try {
        const val2 = +(isLikeNone(rating) ? 0xFFFFFF : rating);
        const ptr0 = passStringToWasm0(pgn, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.reviewKey(ptr0, len0, val2);
        var ptr3 = ret[0];
        var len3 = ret[1];
        if (ret[3]) {
            ptr3 = 0; len3 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred4_0 = ptr3;
        deferred4_1 = len3;
        return getStringFromWasm0(ptr3, len3);
    } finally {
        wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
    }
}

/**
 * From now on, this module speaks the language of these `.ftl` files.
 * @param {string} language
 * @param {string[]} files
 */
export function setLanguage(language, files) {
    let ptr0, len0, ptr1, len1;
    try {
        ptr0 = passStringToWasm0(language, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passArrayJsValueToWasm0(files, wasm.__wbindgen_malloc);
        len1 = WASM_VECTOR_LEN;
    } catch (e) {
        if (ptr1) { wasm.__externref_drop_slice(ptr1, len1); wasm.__wbindgen_free(ptr1, len1 * 4, 4); }
        if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
        throw e;
    }
    const ret = wasm.setLanguage(ptr0, len0, ptr1, len1);
    if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
    }
}

/**
 * From now on, this module's sentences and labels write moves in these letters.
 * @param {Letters} letters
 */
export function showLetters(letters) {
    const ret = wasm.showLetters(letters);
    if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
    }
}

/**
 * Moves in SAN, with any numbers and signs, as the player is shown them.
 * @param {string} san
 * @returns {string}
 */
export function showMoves(san) {
    let deferred2_0;
    let deferred2_1;
    try {
        const ptr0 = passStringToWasm0(san, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.showMoves(ptr0, len0);
        deferred2_0 = ret[0];
        deferred2_1 = ret[1];
        return getStringFromWasm0(ret[0], ret[1]);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}
function __wbg_get_imports() {
    const import0 = {
        __proto__: null,
        __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
            const ret = arg0 === undefined;
            return ret;
        },
        __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
            const obj = arg1;
            const ret = typeof(obj) === 'string' ? obj : undefined;
            var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            var len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
            throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg_parse_c3f72b5a24f83c01: function() { return handleError(function (arg0, arg1) {
            const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
            return ret;
        }, arguments); },
        __wbg_stringify_0a0fbf2ef722380a: function() { return handleError(function (arg0) {
            const ret = JSON.stringify(arg0);
            return ret;
        }, arguments); },
        __wbindgen_generic_0000000000000001: function(arg0, arg1) {
            // Cast intrinsic for `Ref(String) -> Externref`.
            const ret = getStringFromWasm0(arg0, arg1);
            return ret;
        },
        __wbindgen_init_externref_table: function() {
            const table = wasm.__wbindgen_externrefs;
            table.set(0, undefined);
            table.set(1024, undefined);
            table.set(1025, null);
            table.set(1026, true);
            table.set(1027, false);
        },
    };
    return {
        __proto__: null,
        "./kibitzer_bg.js": import0,
    };
}

const DraftFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_draft_free(ptr, 1));
const GameFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_game_free(ptr, 1));
const OpeningsFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_openings_free(ptr, 1));
const StudyFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_study_free(ptr, 1));

function addToExternrefTable0(obj) {
    const idx = wasm.__externref_table_alloc();
    wasm.__wbindgen_externrefs.set(idx, obj);
    return idx;
}

function _assertClass(instance, klass) {
    if (!(instance instanceof klass)) {
        throw new Error(`expected instance of ${klass.name}`);
    }
}

function getArrayJsValueFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    const mem = getDataViewMemory0();
    const result = [];
    for (let i = ptr; i < ptr + 4 * len; i += 4) {
        result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
    }
    wasm.__externref_drop_slice(ptr, len);
    return result;
}

function getArrayU32FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}

let cachedDataViewMemory0 = null;
function getDataViewMemory0() {
    if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
    }
    return cachedDataViewMemory0;
}

function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}

let cachedUint32ArrayMemory0 = null;
function getUint32ArrayMemory0() {
    if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
        cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
    }
    return cachedUint32ArrayMemory0;
}

let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
}

function handleError(f, args) {
    try {
        return f.apply(this, args);
    } catch (e) {
        const idx = addToExternrefTable0(e);
        wasm.__wbindgen_exn_store(idx);
    }
}

function isLikeNone(x) {
    return x === undefined || x === null;
}

function passArray32ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 4, 4) >>> 0;
    getUint32ArrayMemory0().set(arg, ptr / 4);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
}

function passArrayJsValueToWasm0(array, malloc) {
    const ptr = malloc(array.length * 4, 4) >>> 0;
    for (let i = 0; i < array.length; i++) {
        const add = addToExternrefTable0(array[i]);
        getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
    }
    WASM_VECTOR_LEN = array.length;
    return ptr;
}

function passStringToWasm0(arg, malloc, realloc) {
    if (realloc === undefined) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr;
    }

    let len = arg.length;
    let ptr = malloc(len, 1) >>> 0;

    const mem = getUint8ArrayMemory0();

    let offset = 0;

    for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 0x7F) break;
        mem[ptr + offset] = code;
    }
    if (offset !== len) {
        if (offset !== 0) {
            arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);

        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
    }

    WASM_VECTOR_LEN = offset;
    return ptr;
}

function takeFromExternrefTable0(idx) {
    const value = wasm.__wbindgen_externrefs.get(idx);
    wasm.__externref_table_dealloc(idx);
    return value;
}

let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
const MAX_SAFARI_DECODE_BYTES = 2146435072;
let numBytesDecoded = 0;
function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
}

const cachedTextEncoder = new TextEncoder();

if (!('encodeInto' in cachedTextEncoder)) {
    cachedTextEncoder.encodeInto = function (arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
            read: arg.length,
            written: buf.length
        };
    };
}

let WASM_VECTOR_LEN = 0;

let wasmModule, wasmInstance, wasm;
function __wbg_finalize_init(instance, module) {
    wasmInstance = instance;
    wasm = instance.exports;
    wasmModule = module;
    cachedDataViewMemory0 = null;
    cachedUint32ArrayMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
}

async function __wbg_load(module, imports) {
    if (typeof Response === 'function' && module instanceof Response) {
        if (!module.ok) {
            throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
        }

        if (typeof WebAssembly.instantiateStreaming === 'function') {
            try {
                return await WebAssembly.instantiateStreaming(module, imports);
            } catch (e) {
                const validResponse = expectedResponseType(module.type);

                if (validResponse && module.headers.get('Content-Type') !== 'application/wasm') {
                    console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);

                } else { throw e; }
            }
        }

        const bytes = await module.arrayBuffer();
        return await WebAssembly.instantiate(bytes, imports);
    } else {
        const instance = await WebAssembly.instantiate(module, imports);

        if (instance instanceof WebAssembly.Instance) {
            return { instance, module };
        } else {
            return instance;
        }
    }

    function expectedResponseType(type) {
        switch (type) {
            case 'basic': case 'cors': case 'default': return true;
        }
        return false;
    }
}

function initSync(module) {
    if (wasm !== undefined) return wasm;


    if (module !== undefined) {
        if (Object.getPrototypeOf(module) === Object.prototype) {
            ({module} = module)
        } else {
            console.warn('using deprecated parameters for `initSync()`; pass a single object instead')
        }
    }

    const imports = __wbg_get_imports();
    if (!(module instanceof WebAssembly.Module)) {
        module = new WebAssembly.Module(module);
    }
    const instance = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance, module);
}

let __wbg_init_promise;
async function __wbg_init(module_or_path) {
    if (wasm !== undefined) return wasm;
    if (__wbg_init_promise === undefined) {
        __wbg_init_promise = __wbg_init_once(module_or_path);
        __wbg_init_promise.catch(() => { __wbg_init_promise = undefined; });
    }
    return __wbg_init_promise;
}

async function __wbg_init_once(module_or_path) {

    if (module_or_path !== undefined) {
        if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
            ({module_or_path} = module_or_path)
        } else {
            console.warn('using deprecated parameters for the initialization function; pass a single object instead')
        }
    }

    if (module_or_path === undefined) {
        module_or_path = new URL('kibitzer_bg.wasm', import.meta.url);
    }
    const imports = __wbg_get_imports();

    if (typeof module_or_path === 'string' || (typeof Request === 'function' && module_or_path instanceof Request) || (typeof URL === 'function' && module_or_path instanceof URL)) {
        module_or_path = fetch(module_or_path);
    }

    const { instance, module } = await __wbg_load(await module_or_path, imports);

    return __wbg_finalize_init(instance, module);
}

export { initSync, __wbg_init as default };
