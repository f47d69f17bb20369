openapi: 3.1.0
info:
  title: bootstrapd
  version: "1"
  summary: The glossary of a folder of documents, and the decisions on it.
  description: >-
    Within version 1, routes, parameters, fields and the values of enumerations may be added, and none is removed or
    changed. Operations tagged "socket" are answered only on the daemon's Unix socket, which needs no token.
  license: {name: MIT, identifier: MIT}
servers:
  - url: http://127.0.0.1:8417
security:
  - token: []

paths:
  /api/v1/terms:
    get:
      operationId: listTerms
      summary: A page of entries.
      parameters:
        - $ref: "#/components/parameters/scope"
        - $ref: "#/components/parameters/status"
        - $ref: "#/components/parameters/text"
        - $ref: "#/components/parameters/path"
        - $ref: "#/components/parameters/undefined"
        - $ref: "#/components/parameters/unused"
        - $ref: "#/components/parameters/min_confidence"
        - $ref: "#/components/parameters/max_terms"
        - $ref: "#/components/parameters/top"
        - $ref: "#/components/parameters/order"
        - $ref: "#/components/parameters/reverse"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/contexts"
      responses:
        "200":
          description: The page.
          content: {application/json: {schema: {$ref: "#/components/schemas/Page"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/entry:
    get:
      operationId: getEntry
      summary: All that is known of one entry.
      parameters:
        - $ref: "#/components/parameters/term"
      responses:
        "200":
          description: The entry.
          content: {application/json: {schema: {$ref: "#/components/schemas/Detail"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/uses:
    get:
      operationId: listUses
      summary: A page of an entry's uses, in the order of their paths.
      parameters:
        - $ref: "#/components/parameters/term"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The page.
          content: {application/json: {schema: {$ref: "#/components/schemas/UsePage"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/decisions:
    get:
      operationId: listDecisions
      summary: A page of the decision log, newest first.
      parameters:
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/limit"
      responses:
        "200":
          description: The page.
          content: {application/json: {schema: {$ref: "#/components/schemas/EventPage"}}}
        default: {$ref: "#/components/responses/Refusal"}
    post:
      operationId: decide
      summary: Makes a decision, wholly or not at all.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Request"}
            example: {action: accept, targets: [{term: wind turbine}], by: Ana}
      responses:
        "200":
          description: The decision is on disk.
          content: {application/json: {schema: {$ref: "#/components/schemas/Receipt"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/changes:
    get:
      operationId: getChanges
      summary: What entered and left the glossary, net over a period.
      parameters:
        - {name: since, in: query, description: The start of the period., schema: {type: string, format: date-time}}
      responses:
        "200":
          description: The changes.
          content: {application/json: {schema: {$ref: "#/components/schemas/Changes"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/status:
    get:
      operationId: getStatus
      summary: What `status --json` prints.
      responses:
        "200":
          description: The status.
          content: {application/json: {schema: {$ref: "#/components/schemas/Status"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/formats:
    get:
      operationId: listFormats
      summary: The formats of a download.
      responses:
        "200":
          description: The formats.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Format"}}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/download:
    get:
      operationId: download
      summary: The chosen entries as one file.
      parameters:
        - {name: format, in: query, required: true, description: A name from /formats., schema: {type: string, examples: [csv]}}
        - {name: title, in: query, description: For the formats that have one., schema: {type: string}}
        - {name: quotes, in: query, description: Include sentences of the documents., schema: {type: boolean}}
        - $ref: "#/components/parameters/scope"
        - $ref: "#/components/parameters/status"
        - $ref: "#/components/parameters/text"
        - $ref: "#/components/parameters/path"
        - $ref: "#/components/parameters/undefined"
        - $ref: "#/components/parameters/unused"
        - $ref: "#/components/parameters/min_confidence"
        - $ref: "#/components/parameters/max_terms"
        - $ref: "#/components/parameters/top"
        - $ref: "#/components/parameters/order"
        - $ref: "#/components/parameters/reverse"
      responses:
        "200":
          description: The file.
          content: {"*/*": {}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/import:
    post:
      operationId: import
      summary: Applies a glossary file, wholly or not at all.
      parameters:
        - name: file
          in: query
          required: true
          description: The file's name, for its format and for history. It is never opened.
          schema: {type: string, examples: [glossary.csv]}
        - {name: dry_run, in: query, description: Only report what would change., schema: {type: boolean}}
        - {name: overwrite, in: query, description: Apply rows that were exported before a newer decision., schema: {type: boolean}}
        - name: map
          in: query
          description: HEADER=COLUMN, for a column that the file names otherwise.
          schema: {type: array, items: {type: string, examples: [Meaning=definition]}}
        - {name: encoding, in: query, description: That of text which is not UTF-8., schema: {type: string, examples: [windows-1252]}}
        - {name: by, in: query, description: Who imports., schema: {type: string}}
        - {name: reason, in: query, schema: {type: string}}
      requestBody:
        required: true
        content: {application/octet-stream: {example: "term,Meaning\nnacelle,The housing on the tower.\n"}}
      responses:
        "200":
          description: What changed, or would.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportReport"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/exports:
    post:
      operationId: writeExports
      summary: Writes every configured export now.
      tags: [socket]
      responses:
        "200":
          description: The outcome of each.
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/ExportResult"}}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/backup:
    get:
      operationId: backup
      summary: All that people entered, as `restore` takes it.
      tags: [socket]
      responses:
        "200":
          description: The backup.
          content: {application/octet-stream: {}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/verification:
    get:
      operationId: verify
      summary: Checks the store.
      tags: [socket]
      responses:
        "200":
          description: What was found.
          content: {application/json: {schema: {$ref: "#/components/schemas/Verification"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/invitation:
    post:
      operationId: invite
      summary: Turns the page on for loopback if it is off.
      tags: [socket]
      responses:
        "200":
          description: The ways in.
          content: {application/json: {schema: {$ref: "#/components/schemas/Invitation"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /api/v1/reindex:
    post:
      operationId: reindex
      summary: Drops the index and starts to rebuild it.
      tags: [socket]
      responses:
        "200":
          description: The index is whole again once the status is settled.
          content: {application/json: {schema: {$ref: "#/components/schemas/Status"}}}
        default: {$ref: "#/components/responses/Refusal"}

  /healthz:
    get:
      operationId: getHealth
      summary: Whether something needs a person.
      security: []
      responses:
        "200":
          description: Nothing does.
          content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}
        "503":
          description: Something does.
          content: {application/json: {schema: {$ref: "#/components/schemas/Health"}}}

  /metrics:
    get:
      operationId: getMetrics
      summary: Metrics for Prometheus.
      responses:
        "200":
          description: The metrics.
          content: {text/plain: {}}
        default: {$ref: "#/components/responses/Refusal"}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: The content of the file "token" in the store's folder.}

  responses:
    Refusal:
      description: The request was refused or failed.
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}

  parameters:
    term: {name: term, in: query, required: true, description: Any form or ID of the entry., schema: {type: string, examples: [wind turbine]}}
    scope:
      name: scope
      in: query
      description: >-
        The entries to start from. glossary: the confident ones up to the cap, and every accepted or deprecated one.
        confident: the same without the cap. all: every one that is not rejected. accepted: the accepted and the
        deprecated. decided: every one on which a person has entered something. queue: the undecided, most worth a
        look first. The default is glossary. A status of rejected adds the rejected entries.
      schema: {enum: [glossary, confident, all, accepted, decided, queue]}
    status:
      name: status
      in: query
      description: Keep the entries with one of these statuses.
      schema: {type: array, items: {$ref: "#/components/schemas/EntryStatus"}}
    text: {name: text, in: query, description: "Keep the entries with this in a form, a definition or a field.", schema: {type: string}}
    path:
      name: path
      in: query
      description: Keep the entries that a document at or under this path uses, written as quotes cite it.
      schema: {type: string, examples: [docs]}
    undefined: {name: undefined, in: query, description: Keep the entries with no written definition., schema: {type: boolean}}
    unused: {name: unused, in: query, description: Keep the entries that no document uses., schema: {type: boolean}}
    min_confidence: {name: min_confidence, in: query, description: Drop the undecided entries below it., schema: {type: number, minimum: 0, maximum: 1}}
    max_terms: {name: max_terms, in: query, description: Drop the undecided entries that come after so many others., schema: {type: integer, minimum: 0}}
    top: {name: top, in: query, description: "Keep the best so many, before they are put in order.", schema: {type: integer, minimum: 0}}
    order: {name: order, in: query, description: Numbers run from high to low., schema: {enum: [rank, alphabetical, frequency, documents]}}
    reverse: {name: reverse, in: query, schema: {type: boolean}}
    offset: {name: offset, in: query, description: How many to pass over., schema: {type: integer, minimum: 0, default: 0}}
    limit: {name: limit, in: query, description: The size of the page. 0 means all., schema: {type: integer, minimum: 0, default: 100}}
    contexts: {name: contexts, in: query, description: "How many contexts each entry gets, along with its found definition.", schema: {type: integer, minimum: 0, default: 0}}

  schemas:
    Error:
      type: object
      required: [status, error]
      properties:
        status: {type: integer, description: The HTTP status.}
        error: {type: string, description: For a person.}
        suggestions: {type: array, items: {$ref: "#/components/schemas/Link"}, description: Near matches of a term that was not found.}
        conflicts: {type: array, items: {$ref: "#/components/schemas/Conflict"}}
    Conflict:
      description: An entry that was decided on after the caller saw it.
      type: object
      required: [current, newer, refused]
      properties:
        current: {$ref: "#/components/schemas/Entry"}
        newer: {type: array, items: {$ref: "#/components/schemas/Event"}, description: "The decisions not seen, newest first."}
        refused: {type: string, description: What the caller wanted.}

    Page:
      type: object
      required: [entries, total, offset]
      properties:
        entries: {type: array, items: {$ref: "#/components/schemas/Entry"}}
        total: {type: integer, description: The entries of all pages.}
        offset: {type: integer}
    Entry:
      type: object
      required: [id, term, status, confidence, frequency, documents]
      properties:
        id: {type: string, description: Never changes.}
        merged_ids: {type: array, items: {type: string}, description: IDs of the entries that were merged into this one.}
        term: {type: string, description: The preferred form.}
        status: {$ref: "#/components/schemas/EntryStatus"}
        confidence: {type: number, minimum: 0, maximum: 1}
        frequency: {type: integer}
        documents: {type: integer}
        variants: {type: array, items: {$ref: "#/components/schemas/Variant"}}
        definition: {type: string, description: What a person wrote.}
        found_definition: {$ref: "#/components/schemas/Quote"}
        contexts: {type: array, items: {$ref: "#/components/schemas/Quote"}}
        use_instead: {$ref: "#/components/schemas/Link"}
        broader: {type: array, items: {$ref: "#/components/schemas/Link"}}
        narrower: {type: array, items: {$ref: "#/components/schemas/Link"}}
        fields: {type: array, items: {$ref: "#/components/schemas/Field"}}
        first_seen: {type: string, format: date}
        revision: {type: integer, description: The number of the last decision on the entry. Absent means 0.}
    EntryStatus: {type: string, enum: [undecided, accepted, rejected, deprecated]}
    Variant:
      type: object
      required: [text, kind, frequency]
      properties:
        text: {type: string}
        kind: {type: string, enum: [spelling, rewording, abbreviation, long_form, synonym]}
        frequency: {type: integer}
        entered: {type: boolean, description: A person gave this form.}
    Quote:
      description: A sentence of a document. before, match and after split text around the term.
      type: object
      required: [text, before, match, after, path]
      properties:
        text: {type: string}
        before: {type: string}
        match: {type: string}
        after: {type: string}
        path: {type: string, description: The source's name and the file's path within it.}
        line: {type: integer}
        page: {type: integer, description: A page or slide.}
    Link:
      type: object
      required: [id, term]
      properties:
        id: {type: string}
        term: {type: string}
    Field:
      description: One of the keeper's own columns. "term:fr" and "definition:fr" are translations.
      type: object
      required: [name, value]
      properties:
        name: {type: string}
        value: {type: string}
    Detail:
      allOf: [{$ref: "#/components/schemas/Entry"}]
      type: object
      required: [in_glossary, rank, scored, reasons, history]
      properties:
        in_glossary: {type: boolean}
        rank: {type: integer, description: "Its place among the scored candidates, from 1, or 0."}
        scored: {type: integer}
        reasons: {type: array, items: {$ref: "#/components/schemas/Reason"}}
        why: {type: array, items: {type: string}, description: "What raised and lowered its confidence, for a person."}
        homonyms: {type: array, items: {$ref: "#/components/schemas/Link"}, description: Other entries with one of its abbreviations.}
        history: {type: array, items: {$ref: "#/components/schemas/Event"}, description: Newest first.}
    Reason:
      description: How an entry fares by one measure.
      type: object
      required: [name, value, rank]
      properties:
        name: {type: string}
        value: {type: number}
        rank: {type: integer}
    UsePage:
      type: object
      required: [uses, offset, more]
      properties:
        uses: {type: array, items: {$ref: "#/components/schemas/Quote"}}
        offset: {type: integer}
        more: {type: boolean, description: Another page follows.}

    Request:
      type: object
      required: [action]
      properties:
        action: {$ref: "#/components/schemas/Action"}
        targets:
          description: >-
            accept, reject, reset and deprecate take many. merge takes several, of which the first keeps its ID and
            preferred form. undo takes one or none, and the rest exactly one.
          type: array
          items: {$ref: "#/components/schemas/Target"}
        definition: {type: string, description: For define. None removes the definition.}
        use_instead: {type: string, description: "For deprecate: a form or ID of the replacement."}
        forms: {type: array, items: {type: string}, description: "Those that split takes out, or the one that prefer chooses."}
        number: {type: integer, description: "For undo. The default is the last decision on the target or, with no target, the caller's last."}
        by: {type: string, description: Who decides.}
        reason: {type: string}
    Action:
      description: import appears only in history.
      type: string
      enum: [accept, reject, reset, define, deprecate, prefer, merge, split, undo, import]
    Target:
      type: object
      required: [term]
      properties:
        term: {type: string, description: Any form or ID of the entry.}
        revision: {type: integer, description: "The entry's as the caller saw it. If it has a newer one, the answer is 409 with conflicts."}
    Receipt:
      description: decision is absent if all was already as asked. undone is what an undo took back.
      type: object
      required: [entries]
      properties:
        decision: {$ref: "#/components/schemas/Event"}
        undone: {$ref: "#/components/schemas/Event"}
        entries: {type: array, items: {$ref: "#/components/schemas/Entry"}, description: "The targets as they are now, without documents, dates and links."}
        notes: {type: array, items: {type: string}}
    Event:
      description: A decision as history shows it.
      type: object
      required: [number, time, action, summary, entries]
      properties:
        number: {type: integer}
        time: {type: string, format: date-time}
        by: {type: string}
        reason: {type: string}
        action: {$ref: "#/components/schemas/Action"}
        summary: {type: string}
        entries: {type: integer, description: How many it touched.}
        undone: {type: boolean}
    EventPage:
      type: object
      required: [decisions, total, offset]
      properties:
        decisions: {type: array, items: {$ref: "#/components/schemas/Event"}}
        total: {type: integer}
        offset: {type: integer}

    Format:
      type: object
      required: [name, extension, quotable, reviewed_only]
      properties:
        name: {type: string}
        extension: {type: string, description: With its dot.}
        quotable: {type: boolean, description: It has a place for sentences of the documents.}
        reviewed_only: {type: boolean, description: By default it takes no undecided entry.}
    ImportReport:
      type: object
      required: [dry_run, rows, unchanged, changed]
      properties:
        dry_run: {type: boolean}
        decision: {type: integer, description: The number by which to undo it.}
        rows: {type: integer}
        unchanged: {type: integer}
        changed: {type: array, items: {$ref: "#/components/schemas/RowChange"}}
        notes: {type: array, items: {type: string}}
    RowChange:
      type: object
      required: [place, term, summary]
      properties:
        place: {type: string, description: Such as "row 7".}
        term: {type: string}
        summary: {type: string}

    Changes:
      description: people is what decisions did, and model what documents and rankings did.
      type: object
      required: [people, model, confirmed, growth]
      properties:
        since: {type: string, format: date-time}
        people: {$ref: "#/components/schemas/Movement"}
        model: {$ref: "#/components/schemas/Movement"}
        confirmed: {type: array, items: {$ref: "#/components/schemas/Change"}, description: "In the glossary before the period, and accepted during it."}
        growth: {type: array, items: {$ref: "#/components/schemas/Size"}, description: "Over the glossary's whole life, oldest first."}
    Movement:
      type: object
      required: [entered, left]
      properties:
        entered: {type: array, items: {$ref: "#/components/schemas/Change"}}
        left: {type: array, items: {$ref: "#/components/schemas/Change"}}
    Change:
      type: object
      required: [id, term]
      properties:
        id: {type: string}
        term: {type: string}
        cause: {type: string}
        documents: {type: array, items: {type: string}, description: The newest few that use a term which entered.}
    Size:
      type: object
      required: [time, terms, accepted]
      properties:
        time: {type: string, format: date-time}
        terms: {type: integer}
        accepted: {type: integer}

    Status:
      type: object
      required: [running, settled, healthy, activity, rebuilding, problems, notices, version, store, documents, words, candidates, terms,
        awaiting_review, accepted, rejected, deprecated, ranking_seconds, training, backlog, sources, skipped, unknown_types, exports]
      properties:
        running: {type: boolean}
        settled: {type: boolean, description: The ranking reflects every change seen.}
        healthy: {type: boolean, description: There are no problems.}
        activity: {type: string, enum: [stopped, idle, scanning, reading, ranking, waiting, paused]}
        rebuilding: {type: boolean, description: "The index was dropped or lost, and is not yet whole and ranked again."}
        problems: {type: array, items: {$ref: "#/components/schemas/Problem"}, description: They need a person.}
        notices: {type: array, items: {$ref: "#/components/schemas/Problem"}, description: They are only worth knowing.}
        version: {type: string}
        store: {type: string}
        pid: {type: integer}
        started_at: {type: string, format: date-time}
        listen: {type: string, description: "The address of the page, if it is on."}
        documents: {type: integer}
        words: {type: integer}
        candidates: {type: integer}
        terms: {type: integer}
        awaiting_review: {type: integer}
        accepted: {type: integer}
        rejected: {type: integer}
        deprecated: {type: integer}
        ranked_at: {type: string, format: date-time}
        ranking_seconds: {type: number}
        training: {$ref: "#/components/schemas/Training"}
        backlog: {$ref: "#/components/schemas/Backlog"}
        sources: {type: array, items: {$ref: "#/components/schemas/SourceStatus"}}
        skipped: {type: array, items: {$ref: "#/components/schemas/Skip"}}
        unknown_types: {type: array, items: {$ref: "#/components/schemas/UnknownType"}}
        exports: {type: array, items: {$ref: "#/components/schemas/ExportStatus"}}
        last_backup: {type: string, format: date-time}
    Problem:
      type: object
      required: [kind, message]
      properties:
        kind: {$ref: "#/components/schemas/ProblemKind"}
        message: {type: string, description: What is wrong and what to do.}
    ProblemKind:
      type: string
      enum: [disk_full, source_missing, folder_unreadable, store_failed, ranking_failed, export_failed, backup_failed, bad_settings, watch_degraded]
    Training:
      type: object
      required: [method, seeds, decisions, rounds]
      properties:
        method: {type: string}
        note: {type: string, description: "Why the method is not the one asked for, if so."}
        classifier: {type: string}
        seeds: {type: integer, description: The vote's positive examples.}
        decisions: {type: integer, description: The candidates that people decided on.}
        rounds: {type: array, items: {$ref: "#/components/schemas/Round"}}
        stopped: {type: string, description: Why the loop ended.}
    Round:
      type: object
      required: [positives, negatives, added, overlap]
      properties:
        positives: {type: integer}
        negatives: {type: integer}
        added: {type: integer, description: The predictions that became positives after it.}
        overlap: {type: number, description: The share of the seeds that are still among its best.}
    Backlog:
      description: The files seen and not yet read.
      type: object
      required: [files, bytes, seconds]
      properties:
        files: {type: integer}
        bytes: {type: integer}
        seconds: {type: number, description: "An estimate of the time left, or 0."}
    SourceStatus:
      type: object
      required: [name, path, files]
      properties:
        name: {type: string}
        path: {type: string}
        files: {type: integer}
    Skip:
      type: object
      required: [path, reason]
      properties:
        path: {type: string}
        reason: {type: string}
    UnknownType:
      type: object
      required: [extension, files]
      properties:
        extension: {type: string}
        files: {type: integer}
    ExportStatus:
      type: object
      required: [path, format, schedule]
      properties:
        path: {type: string}
        format: {type: string}
        schedule: {type: string, description: Empty for an export that follows every ranking.}
        last_success: {type: string, format: date-time}
        next: {type: string, format: date-time}
        error: {type: string, description: Why the last attempt failed.}
    Health:
      type: object
      required: [healthy, problems]
      properties:
        healthy: {type: boolean}
        problems: {type: array, items: {$ref: "#/components/schemas/ProblemKind"}}

    ExportResult:
      type: object
      required: [path, changed]
      properties:
        path: {type: string}
        changed: {type: boolean, description: False if the file already held these bytes.}
        error: {type: string}
    Verification:
      type: object
      required: [files, backups, findings]
      properties:
        files: {type: integer}
        backups: {type: integer}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
    Finding:
      type: object
      required: [problem, repair]
      properties:
        problem: {type: string}
        repair: {type: string, description: The command that mends it.}
    Invitation:
      type: object
      required: [url, one_time_url]
      properties:
        url: {type: string, description: Holds the token.}
        one_time_url: {type: string, description: "Works once, within two minutes, on this machine."}
