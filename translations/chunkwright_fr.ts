<?xml version="1.0" encoding="utf-8"?>
<!-- Model-translated. -->
<TS version="2.1" language="fr">
  <context>
    <name>Tr</name>
    <message>
      <source> FILE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source> FILE...</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source> ID|--last</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source> REQUEST</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>$%1</source>
      <comment>US dollars</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_DOCUMENT_PASSWORD.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_PASSPHRASE.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 [Missing: %2]</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%1 and %Ln other file(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>%1 answered in %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 cannot be “%2”; use %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 cannot change within a session; start a new run, which reuses the answers that still apply.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 does not offer that model or path (%2); check model.name and model.base_url.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 does not take that model or one of its parameters (%2); check model.name and the other model settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 failed: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 h %2 min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 had a fault of its own (%2); try again later.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 holds a user name or password; take it out of the address.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is asked for again: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is continued: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is not valid JSON: %2; correct it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is split in two: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 is tried again in %2: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 min %2 s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 ms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 needs a look: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 needs an API key; enter one in the window or set %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2 chunks are answered. To go on: chunkwright-cli resume %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2 requests a minute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of about %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of “%2”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 redirects to another address (%2), where a key must not follow; set model.base_url to the final one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 refused the API key (%2); correct it in the window or in %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 rejected the request (%2); check the model’s settings, or try another model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 reused a stored answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 wants an API key (%2); enter one in the window or set %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1, of which %2 from the cache</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1, of which %2 reasoning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1: “%2”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1M</source>
      <comment>millions</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1k</source>
      <comment>thousands</comment>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) in %1</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln conflict(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln failed</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln gap(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln repeat(s)</source>
      <comment>requests that were sent again</comment>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in the last minute</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln reused</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln step(s) failed; resume to try again, with another model if need be.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unverified value(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook event(s) could not be delivered; check monitoring.webhooks.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>--port needs a number up to 65535; 0 takes any that is free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>--priority names “%1”, which does not exist; check the name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>2,000 for a rewrite, else 8,000</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>5; 1 for Ollama</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A DOCX, ODT or EPUB file that unpacks to more is refused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A code fence round the answer was taken off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A cut there would leave a chunk empty; put it inside the text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A document whose elements lie deeper inside each other is refused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A field has no name; give it one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A hard cap on a session, over all its resumes. No request starts unless its worst case still fits.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A known service or local server. It supplies the provider and the address.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A larger file is refused before it is read, and so is a file with more text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A long answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A long answer has one request; name only one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A longer answer is flagged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A merge needs a look.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A message has content that is not text; send text only.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A message has the role “%1”; use system, user, assistant or tool.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A new text does not fit the formatting of its paragraph; export in another format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A part of the file is damaged, so a rewrite cannot be saved in its format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A part of the reply from %1 could not be read; try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A preset needs a name; type one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A ready-made job. Your instruction is added to its prompt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A record in the store “%1” is damaged; restore the store from a backup, or delete that session.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A reply that grows past this is broken off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A request fails when nothing arrives for this long. A long answer is not cut short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A rewrite goes back into “%1” only with task.keep_structure on and chunking.overlap_mode set to context; change those, or end the name in .txt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A rewrite sends only the words of a formatted document, under numbered markers, so that they can go back into its own format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A shorter answer is in doubt, where the task and the source call for more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A smaller last chunk is merged or evened out with the one before. In the unit of the size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A translation needs a language; give one with --language or task.target_language.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ADDRESS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adaptive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Adaptive starts every chunk whose context is ready. Sequential runs one at a time. Parallel leaves out context that would need an earlier answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Added to the output limit of each request, since reasoning uses that limit up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Addresses that are told of each event of a run. They get figures, never the document’s text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After a rate-limit error, sends less for a while, and then speeds up again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After this many failed requests in a row, the run pauses and probes until the provider is back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>After this, logs go, and so do the prompts and failed replies of finished sessions. Sources, answers and the ledger stay until you delete them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All of “%1” is left out; keep at least one page or section.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>All text has to stand under the markers [1] to [%1].</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Also asks again for the chunks that need a look.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An outage or a demanded wait longer than this stops the run, which can be resumed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>An overlap of %1 is more than half the chunk size; lower chunking.overlap to %2 or less, or raise chunking.size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Another program keeps the store “%1” locked; close it and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Answer for each chunk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Answers POST /api/chat over HTTP.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Anthropic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Approximate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Arabic (windows-1256)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As Tesseract names them, such as deu+fra.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask a question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask for token counts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Asks the provider for its models, which also tests the connection.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>At once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Azure has an address for each customer; set model.base_url to yours, such as https://NAME.openai.azure.com/openai/v1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>BPE over characters, as SentencePiece does</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Backoff</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Baltic (windows-1257)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Bilingual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Budget</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CHUNKS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CONTEXT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>COST</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>CSV table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancelled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Central European (windows-1250)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Changes one setting. The value is JSON, or else plain text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Character</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Check seams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Checks that an answer follows on from the one before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chosen</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunk %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunk %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunking</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunking was cancelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunks answered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunks are also kept within %1 tokens to fit %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunks cannot be run again together with what is built on them; run the chunks first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunks that do not follow on from the one before: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunks that need a look: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunks with an empty answer: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunks with no answer: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Clean a transcript</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cleans and checks each answer. Even when off, an answer that is empty, or that the provider reports as cut off or refused, is not accepted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Code block</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compress old sessions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Compresses sessions that have not been touched for a day.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Connection</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Constant</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Content</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context is only read. Content is answered twice, and the repeat is then taken out of the result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Could not connect to %1 (%2); check the network, the proxy and model.base_url.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Could not connect to %1 (%2); start the server, or correct model.base_url.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut at</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cyrillic (KOI8-R)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cyrillic (windows-1251)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Debug</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Decide by the request</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deepest nesting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Default</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Deletes a session, with its sources and answers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Detect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Documents or folders to open.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>EPUB book</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Echo (dry run)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encrypt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encrypts the whole store, earlier sessions too. Once encrypted, a store stays so.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>End of text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Estimate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Execution</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exponential</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exports an unfinished result, with its gaps marked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Extract a table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>FILE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>FILE=N</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Finished %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First token</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>First wait</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Flagged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>For the table as far as it goes: chunkwright-cli export %1 --partial</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Format in a folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Full history</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Gemini</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Give up after</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Glossary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Goes on with a session, and tries its failed chunks again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Greek (windows-1253)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Heading</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hebrew (windows-1255)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>High</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How far back from the limit a boundary may lie.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How long a summary or an answer is to be.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How many earlier chunks a rolling summary covers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much of the text before a cut is sent again with the next chunk. At most half the size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How much the model thinks before it answers. Each model takes only some levels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How often a chunk is tried before it counts as failed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How often an outline that cannot be read is asked for again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How the wait between attempts grows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How to read a text file that has no byte order mark, such as windows-1252 or Shift_JIS. With “auto” it is detected.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hybrid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Hybrid fills each chunk and cuts at a boundary near the limit. Semantic follows sections and paragraphs. Token and character cut at the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>INPUT/M</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In %1.</source>
      <comment>a unit, such as tokens</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In an outage, the pause between probes doubles up to this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In parallel mode, context that would need an earlier answer is left out; quick summaries are sent instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>In “%1”: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Incomplete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Info</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input price</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Inside a character</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Instruction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Interrupted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It ends in /v1 for OpenAI and compatible servers, and is the bare origin for the others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has no cue times, so it is not subtitles; save it as plain text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has not been answered yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It has too many elements; split it into smaller files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It holds no text; choose a file with some text in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It holds only code, numbers or markup, which stay as they are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It holds only navigation, headers or footers; turn off their removal to read them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It holds only white space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a scanned PDF with no text; install Tesseract to read it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a scanned PDF with no text; turn on document.ocr to read it with Tesseract.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract failed (%1); check document.ocr_languages.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract found no text in it; check document.ocr_languages.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is a spreadsheet, a presentation or a drawing; save it as CSV or PDF.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is an archive, but not DOCX, ODT or EPUB; unpack it and choose the files in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is cut off in line %1; get a fresh copy of the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is cut off or damaged; get a fresh copy of the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is damaged, as its part “%1” is missing; get a fresh copy of the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is damaged, or has no pages; get a fresh copy of the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is encrypted; save a copy without a password.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is locked; give its password.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is protected by DRM or a certificate; ask for an unprotected copy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It is protected by DRM; use a copy without it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It unpacks to more than the limit of %1; split it into smaller files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its XML is damaged in line %1; mend it there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its elements are nested deeper than the limit of %1; save it again with a simpler layout.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its entities expand to far more than the file itself; save it without them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its fonts do not say what some symbols are, first on page %1, so a model cannot read those.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its maker retired “%1” on %2; choose a newer model if it is refused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its maker retires “%1” on %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its pages are blank, with no text and nothing scanned; choose another file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its part “%1” cannot be read as %2; save the file again as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its part “%1” is damaged; get a fresh copy of the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its part “%2” is cut off in line %1; get a fresh copy of the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its part “%2” is damaged in line %1; get a fresh copy of the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its text is larger than the limit of %1; split it into smaller files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>JSON</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>JSON object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Japanese (EUC-JP)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Japanese (Shift_JIS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>KEY=VALUE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>KIND</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep prompts for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep the structure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Key</source>
      <comment>of a setting</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Kind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Korean (windows-949)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>LIST</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Languages of scans</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Largest document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Largest reply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Largest request</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Largest unpacked size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Later steps are built on this one; change a chunk or the summary instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leaves out pages, such as 1-4,9, counted from the first of the file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leaves out running headers, footers, page numbers and a web site's navigation.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leaves out the chapter or section with that title.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Left out of “%1”: %Ln character(s), from “%2” to “…%3”.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Linear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Listening at %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lists the stored sessions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Log level</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Long answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest paragraph</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest silence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Longest wait</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look for boundaries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looks for signs of a cut-off answer that the provider did not report.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Low</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Lower is more predictable. Many reasoning models refuse any value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>MODEL</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Markdown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Maximum</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Meaning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Medium</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Merge %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Minimal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mode</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Monitoring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>N</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>NAME</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name of the output limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>New words cannot be put back into “%1”; export in another format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No chunk bears on the question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No installed font has some of the characters, such as %1, so the PDF shows boxes for them; install a font for their script, or save the result as DOCX.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No model is chosen for %1; set model.name to one that it offers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No outline could be read in “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No quote in the source bears out the value of: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No reply is stored for that attempt; pick another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No section has been written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No section has the title “%1”; write it as in the heading.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No secure connection to %1 could be made (%2); check model.base_url and the server’s certificate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not in the document.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not started</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing was written, but the results are stored. To get them: chunkwright-cli export %1 -o PATH</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OUTPUT/M</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Offline summariser</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ollama</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Once more:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One for each document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One for each record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>One summary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OpenAI or compatible</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>OpenDocument text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Other machines can reach “%1”, so clients need a token; set one in CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outage after</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Outline generation failed after %Ln attempt(s); make the request more specific, or raise long_answer.outline_retries or long_answer.outline_tokens.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Outline length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outline retries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output price</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlap in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Overlap in a paragraph</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PATH</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PDF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Page %1 of “%2” has no text that could be read, and is left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Page %1 of “%2” was read by character recognition, which makes mistakes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pages %1 of “%2” have no text that could be read, and are left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pages %1 of “%2” were read by character recognition, which makes mistakes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paragraph</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Parallel</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Passed over %Ln file(s) of a kind that cannot be read: %1</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Passphrase of the store:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Password of “%1”:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plain text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan an outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plans a long answer, and writes it section by section.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plans an outline only for a request whose wording asks for a long answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Port %1 at %2 cannot be opened; choose a free port, and an address of this machine.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Preset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prints JSON.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prints every setting, with its default and its meaning.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prints figures instead of the chunks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prints the chunks as JSON Lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prints the number of tokens.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prints the text that would be chunked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prints the tokens, cost and time that a run would take.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prints this help.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prompt template</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Proofread</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Propose a glossary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Provider</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puts a document of any size through a language model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puts costs into reports, logs and webhooks. The ledger and the budget work either way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puts documents through a model. With no preset or instruction, summarises.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puts timings into reports, logs and webhooks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puts token usage into reports, logs and webhooks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quality</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quality score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quick, with no model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Quotation marks round the answer were taken off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Read scanned pages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading was cancelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading “%1” was cancelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reads settings from a JSON file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reads terms for a rewrite from CSV: term, translation, note.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reads the pages of a PDF that have no text with Tesseract, where it is installed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reads what to extract from a JSON Schema of one record.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reasoning effort</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Remove headers and navigation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replaces the whole prompt of each chunk, but not of merges. {{instruction}}, {{context}} and {{text}} are filled in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report costs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report latency</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Requests</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Requests a minute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Requests at once</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Requests from web pages are refused.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Requests with estimated tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Requests with no price</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resumed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reuse answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reused from earlier runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rewrite the text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rolling summary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Room for reasoning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs a file before those with a lower number. The default is 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>SRT subtitles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>STATUS</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Search distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Section %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Section length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>See “chunkwright-cli %1 --help”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Semantic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Send overlap as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sends the end of the answer before, so the chunks of a document run one after another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sentence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sequential</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Server</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Session %1 is in use by another window or command; close it there first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings must be a JSON object; put them between { and }.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Several sessions start with “%1”; give more of the id.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Shortest answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the last answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Simplified Chinese (GB18030)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Size in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Slow down when limited</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Smallest last chunk</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Some formatting did not come back in %Ln block(s), starting with “%1”.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Some steps are still to be run; resume to finish them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Source code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spend at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Spot cut-off answers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Standard output could not be written (%1); send it somewhere else.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Started</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stopped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stopping</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Storage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Storage error</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Strategy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Summaries by</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Summarise</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Summary of chunk %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TASK</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TEXT</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>TITLE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Takes a stored answer for the same text, task and model instead of paying again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Takes the most recent session.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tells of every answer and every retry.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Temperature</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Terms for a rewrite, as CSV: the term, what to write for it, and a note such as a gender.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tesseract failed (%1).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Text that is embedded in another format was not read; save the file again in Word to include it.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Text was left untranslated in %Ln paragraph(s), starting with “%1”.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Thai (windows-874)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That attempt answered a part that has since been cut differently; pick another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That attempt lacks some of the blocks; pick another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That is not the passphrase of the store; give the right one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The API key for %1 holds a space, a line break or another character that no key has; copy it again into the window or into %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The Host header does not name this server; call it by its address.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The account at %1 has no credit or quota left (%2); add some or wait for it, then resume.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The address to listen on. Any but loopback needs CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer cites %1, from which it had no note.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer does not fit the fields: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer does not follow on from the one before as its source does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer has %1% of the length that was asked for.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The answer has %Ln line(s), where its source has %1.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>The answer has lost or moved speakers or times: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer is %1% as long as its source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer is longer than quality.max_output_length, which is %1 characters.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln more chunk(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>The answer is only %1% as long as its source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer lacks numbers of its source: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer lacks the glossary’s %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer repeats a part of the prompt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer repeats itself where the source does not.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer stops in the middle of a sentence, before the end of its source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer was cut off at the output limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer “%1” is not valid JSON: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer “%1” is shorter than quality.min_output_length.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answer “%1” is unlike its source, so the original was kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The block “%1” came back empty, so the original was kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The block “%1” did not come back under its marker.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The body did not arrive whole; send it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The body has more than %1 bytes; shorten it, or raise server.max_body_bytes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The body is a form; send JSON.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The body is not valid JSON: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The book’s part “%1” is not text, and was not read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The budget of %1 is reached, as up to %2 is spent and the next request could cost %3; raise budget.max_cost_usd and resume.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chunk size is too small for the character U+%1, which takes %2 tokens; raise chunking.size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chunk size leaves no room for any text; raise chunking.size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The chunk would be over the limit; end it earlier, or raise the size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The connection “%1” does not go with the provider “%2”; reset model.connection or model.provider.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The disk that holds the store “%1” is full; free some space, then resume.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The earlier answer was kept: %1</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The exported report lists %Ln more.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>The field in which a server that is compatible with OpenAI takes the output limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file could not be packed; export it in another format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file is cut off in the times of its last cue.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder holds several documents; name one of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder “%1” could not be made; choose another place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder “%1” could not be made; set storage.base_path to a writable place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The folder “%1” is not empty; choose a new or empty one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The format of results that go to a folder. The usual one is that of the source for a rewrite, and otherwise Markdown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The glossary has both “%2” and “%3” for “%1”; keep one, or write “%2/%3” to allow either.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The kinds of boundary to cut at, best first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The language to write the result in.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The last chunk has no next one; select the chunk before it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The least important events that are logged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The length of a summary or an answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The length was lowered to %1 words to fit the model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The longest wait between attempts, unless the provider asks for more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The marker [%1] has to be there once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model at %1 stopped before it had finished (%2); try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model catalogue “%1” cannot be used (%2); correct or remove it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model declined: “%1”</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The model planned %Ln section(s), of which long_answer.max_chunks keeps %1.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>The model says that it left some of the answer out: “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; set model.price.input and model.price.output.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model’s name, as its provider spells it. If empty, the catalogue’s default for a hosted service.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model’s reasoning was taken out of the answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model’s remark “%1” was taken out of the answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model’s remarks round the text were taken out of the answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most overlap that the semantic strategy gives to the parts of a split paragraph.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most requests that are under way together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most requests that start in any minute.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most sections that the model may plan. You can add more to its outline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most that a chunk holds, overlap included. It is lowered where the model needs that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most that the model takes in one request, prompt and answer together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most that the model writes in one answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The most tokens, of prompts and answers together, in any minute.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The notes did not get short enough to merge, so they stand one after another; try another model or smaller chunks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The notes have not been merged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The offline summariser cannot follow your instruction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The offline summariser is not a language model and can only pick sentences for a summary; connect a model by setting model.provider and model.name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The offline summariser is not a language model: it picks sentences from the document.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The outline is empty; give each section a line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The outline is ready; change it if you like, and then write the sections.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output limit of each request. A section that reaches it is continued.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The output limit of the request for the outline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The overlap was not found in the answer, so its start may repeat the chunk before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The paragraph “%1” is missing from the answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The paragraph “%1” is missing, or was run into the one before.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The paragraph “%1” repeats section %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The password is wrong; try another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The port to listen on. 0 takes any that is free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The preset “%1” could not be deleted (%2); check the folder “%3”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The price of the answer, reasoning included.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The price of the prompt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prices are another seller’s; set model.price.input and model.price.output if %1 charges differently.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prices date from %1; check them with the provider.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The program ended in the middle of the run; resume it to go on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The program ended while this request was under way.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prompt is too long for the model at %1 (%2); lower chunking.size or set model.context_window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prompt leaves no room for text in %1; shorten the instruction or raise that limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prompt leaves the model no room to answer; shorten the instruction or choose a model with a larger context window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prompt’s tag %1 was taken out of the answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The protocol to speak. “offline” picks sentences and is not a language model; “echo” is a dry run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The provider asks for a wait of %1; resume after that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The provider has been failing for %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The provider is back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The provider keeps failing; pausing for %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The provider refused this text; try another model.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The rate limit of %1 was reached (%2); wait, or lower execution.max_parallel_chunks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reply from %1 broke off before its end; try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reply from %1 grew past %2; use smaller chunks, or raise limits.max_reply_bytes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The reply from %1 is not in the “%2” protocol; check model.base_url and model.provider.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The report would replace the result; give them different names.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The request is empty; say what is to be written.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The request scores %1 (%2), which is below %3, so it gets one plain answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The request scores %1 (%2), which reaches %3, so it gets an outline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The request timed out, as %1 sent no answer for %2; try again, or raise execution.timeout_ms.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The request was cancelled.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The request was not sent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result alone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result of “%1” cannot be written as .%2; end the name in .txt, .md, .html, .docx, .pdf or .json.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result of “%1” is “%2”, as its own name was taken.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result repeats itself much more than the source does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result was saved as UTF-8, since some of its characters cannot be written in %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run was cancelled; its answers so far are kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The run’s model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The score from which a request gets an outline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The semantic strategy splits a longer paragraph, even if it would fit in a chunk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server has all the requests that it takes at once; try again shortly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server read only %1 of about %2 tokens of the prompt; set model.context_window to its real window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server sent an error in place of an answer: “%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The session has no section “%1”; give a number from its outline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The session is busy; wait until it has finished, or cancel it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The session is not complete; resume it, or add --partial for a result with its gaps marked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The share of likely words to choose from. Many reasoning models refuse any value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The size was lowered to %1 tokens to fit %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store cannot be encrypted while a session is running; let it finish first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store is encrypted, but another program keeps its old pages in use; close that program and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store is encrypted; give its passphrase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store is not open; check storage.base_path.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store was encrypted while it was open here; open it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store “%1” cannot be used (%2); check its permissions, or set storage.base_path to another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store “%1” cannot be written; check its permissions and free some space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store “%1” could not be written, as its disk is full or failing; free some space, then resume.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store “%1” holds no session; start one with “run”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store “%1” is damaged; restore it from a backup, or set storage.base_path to another folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store “%1” was written by a later version of Chunkwright; use that version.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stored structure of “%1” is damaged; open the file again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store’s key could not be made; free some memory and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The system keychain cannot be used (%1); start or unlock a keyring, or use an environment variable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The tags of “%1” are too tangled at “%2” for new words to be put in; export in another format.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The token is missing or wrong; send it as “Authorization: Bearer TOKEN”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The two passphrases differ; try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The unit of the overlap.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The unit of the size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The usual one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The wait before the second attempt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no fields to extract; list them, or give a JSON Schema as task.schema.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There are no sessions yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no answer to accept; run the chunk again or write one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no command “%1”; the nearest is “%2”, and --help lists them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no document that can be read; name one such as a PDF, DOCX or text file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no field; name at least one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no keychain to hold the key of an encrypted store; give a passphrase.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no model %1 here; ask for "core", which is the one that the server is set up with.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no preset “%1”; use “%2” or one of: %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no question; give it as the instruction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no request to answer; end “messages” with one from the user.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no session %1 in the store; choose one from the list of sessions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no session “%1”; “sessions” lists them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no setting “%1”, since keys are never kept with the settings; use the keychain or a variable such as API_KEY_OPENAI.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no setting “%1”; the nearest is “%2”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no tokenizer or file called “%1”; set model.tokenizer to o200k_base, cl100k_base, r50k_base, approximate or the path of a tokenizer.json.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There was only one note, so it was passed on as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This is a dry run: “echo” gives each chunk back unchanged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This program has no fonts to write a PDF with; choose DOCX or HTML.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This server answers only POST /api/chat.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Threshold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Time: %1 in all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>To ask again for those that need a look: chunkwright-cli resume %1 --flagged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Together they hold %1 tokens, which is over the limit; raise the size first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Token</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Token counts are estimates (%1); set model.tokenizer for exact ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokenizer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens a minute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Top p</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Traditional Chinese (Big5)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Translate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trial</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turkish (windows-1254)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Turn it off for a compatible server that refuses stream_options.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Two fields are called “%1”; rename one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>UPDATED</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>USD</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>USD per million tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unicode (UTF-16BE)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unicode (UTF-16LE)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unicode (UTF-8)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Usage: chunkwright-cli %1 [OPTIONS]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Usage: chunkwright-cli COMMAND [OPTIONS]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Values: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Variable: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Very high</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Waiting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Warning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Web page</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>WebVTT subtitles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Webhooks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Western (Mac Roman)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Western (windows-1252)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What a chunk is told about the chunks before it: nothing, short summaries, or their text and answers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What each chunk gives: its own text changed, any answer, notes for one summary or one answer, or fields for a table. A long answer has a request in place of a document.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What it was made of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What needs a look</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What stands above the first cue was not read, from “%1” on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the model is to do with each chunk, or the question that it is to answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What the model is to do, or the question to answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What to extract, as a JSON Schema of one record.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What to extract, such as party,signed:date,fee:number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>When off, every chunk is cut right at the limit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Where sessions and logs are kept. It belongs on a local disk.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whether an answer is written in sections, where the request does not decide.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whether an exported rewrite takes the place of its source or follows it, block by block.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whether an extracted table has a row for each document, or for each record in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Words before the first block were removed: “%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write a long answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes a JSON report of cost, timing and quality.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes a session’s result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes each block of a rewrite after its source.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes that section of a long answer again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Writes to a file, or to a folder for several documents.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>XML</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>XML tag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Yes or no</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>[Missing: a part of chunk %1 has no answer]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>[Missing: chunk %1 has no answer]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>[Missing: no section has been written]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>[Missing: section %1 is not finished]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>[Missing: the notes below have not been merged into a summary]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>`chunkwright-cli settings` prints this page from the program's own table. How settings are given,
and which source wins, is in [the command line](command-line.md#settings).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a %1 model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a JSON object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a Split pattern of its own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a number from %1 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a quarter of the size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a sequence of pre-tokenizers of its own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a tenth of the size, up to 500</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a vocabulary that lacks some bytes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>a whole number from %1 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>accepted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>an address that starts with http:// or https://</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>and %1 more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>as the provider reports</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>broken off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>by the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>bytes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>characters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>characters for the character strategy, else tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>checking whether the provider is back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>chunk %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>chunks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>chunks %1–%2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>conflicting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>cut off and continued</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>days</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>during the reply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>failed a check</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>failures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>free</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>from the catalogue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>from the catalogue and the effort</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it did not answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has no list of merges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has no vocabulary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it has no “properties”, which are the fields of one record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it holds a number that is too large</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it holds no object or array</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is nested too deeply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it is not valid JSON</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it refers to itself, or is too large</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>it took too long</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>merge %L1 is not a pair of tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>merge %L1 names a token that is not in the vocabulary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>merging</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>model.name and model.base_url have no effect until model.provider is set.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>more than %L1 tokens or merges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>ms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no cap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no reason given</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no response</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no sign of a long answer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not answered yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>not in the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>o200k_base, cl100k_base, r50k_base, approximate (4 characters a token), or the path of a tokenizer.json.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>on for a long answer, off for the server</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p. %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p95</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p99</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>pp. %1–%2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>provider down, trying again in %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>provider healthy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>recognised from the address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>record for a glossary, else document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>requests</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>split in two</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>standard input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>summarize, ask, extract, translate, glossary, proofread, clean-transcript, or one that you saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>task.schema cannot be used: %1; correct the schema.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>task.template has no {{context}}, so the chunks are not sent the glossary.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>task.template has no {{instruction}}, so the chunks are not sent your instruction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>task.template would send none of the document; put {{text}} where the chunk belongs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the connection’s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the connection’s or the provider’s own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the connection’s, or else offline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the model’s context window of %1 tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the model’s output limit of %1 tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the model’s own</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the normaliser %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the option %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the pre-tokenizer %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the preset’s, if it has any</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the preset’s; else extract with fields, map with an instruction, or summarize</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the quota of %1 tokens a minute</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the unit of the size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>there is a syntax error in line %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>true or false</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unpriced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>unverified</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>waiting %1 for the rate limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>words</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>your data folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” +%2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” cannot be read as “%2”, which is no known encoding; set document.encoding to a name such as windows-1252, or to auto.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” cannot be read. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” cannot be written; choose a place in a folder that exists and is writable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” could not be opened (%2); check its permissions.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” could not be read (%2); check the disk and try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” could not be written (%2); choose another place or free some space.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” does not exist; check the name and the folder.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has no page %2; its last is %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” has no pages; leave out sections instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” holds no term; give each its own line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” holds only white space; choose a file with some text in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a DjVu or PostScript file, which cannot be read; convert it to PDF.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a Kindle book, which cannot be read; convert it to EPUB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a Word document in the older DOC format, which cannot be read; save it as DOCX.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a binary file, with NUL or other control bytes; choose a document or a text file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a built-in preset; choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a file, but the results need a folder; name one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a folder; choose a file in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a picture, which cannot be read; if it shows a page, save it as PDF.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a presentation, which cannot be read; save it as PDF.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a source, which is never replaced; choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a spreadsheet, which cannot be read; save it as CSV.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is an RTF document, which cannot be read; save it as DOCX or ODT.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is an archive, which cannot be read; unpack it and choose the files in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is an encrypted Office document, which cannot be read; save a copy without the password.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is an older or encrypted Office document, which cannot be read; save it as DOCX or PDF.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is damaged or is not a tokenizer.json, as %2; get the file again from the model’s publisher.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is damaged, or is not what its name says (%2); get a new copy, or give it the right ending.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is empty; choose a file with some text in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is larger than the limit of %2; split it into smaller files.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is missing, unknown or has a bad value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is no type of field; use one of: %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not UTF-8, and its encoding cannot be told from its text; name it in document.encoding, or save the file as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a list of pages; write one such as 1-4, 9.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a part of it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not a priority; write a file’s name, = and a whole number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not text; save the glossary as CSV.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not valid %2 at line %3, so it is damaged, cut off or in another encoding; name that in document.encoding, or save the file again as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is not valid JSON: %2; correct the file and save it as UTF-8.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is sound or video, which cannot be read; choose its transcript or subtitles.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is unpriced; set model.price.input and model.price.output to see its cost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” no longer reads as it did when this session began; export in another format, or open the file and run it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” or one of: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” sets nothing; write it as key=value, such as chunking.size=2000.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” uses %2, which cannot be counted exactly here; choose a byte-level BPE tokenizer such as that of Llama 3, Qwen or SmolLM2, or unset model.tokenizer for an estimate.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” was read as %2; if that is wrong, set document.encoding.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%2” for “%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“chunked_enabled” must be true or false.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“chunkwright-cli COMMAND --help” lists a command’s options.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“document” or “record”: what has a row in an extracted table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“messages” must be a list of objects with a role and content.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“quick” takes them from the text at no cost, “same” has the run’s model write them, and any other value names a model of the same provider.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“serve” asks any further client to try again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“serve” refuses a larger body.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>≈%1</source>
      <comment>an estimated count</comment>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Banner</name>
    <message>
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::ChangesView</name>
    <message>
      <source>Changed words</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkGrid</name>
    <message>
      <source>%1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The state of each chunk</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkSummary</name>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1%</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Chunk sizes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunk sizes in tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Covered</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Mean fill</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Natural cuts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No chunks yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Over limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word, forced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>largest, in tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>limit %1 tokens</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkTableModel</name>
    <message>
      <source>#</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1, forced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ends at</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Section</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::ChunksView</name>
    <message>
      <source>Current</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No chunks yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pinned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The document and its chunks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The document under the pinned settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>clearing of the cuts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>joining of two chunks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>move of a cut</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>new cut</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Commands</name>
    <message>
      <source>&amp;About Chunkwright</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Accept as it is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Chunks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Close the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Connect a model…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Edit the result…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;End this chunk here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Fields to extract…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Find…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Glossary…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Import…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Join with the next chunk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Next chunk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Next flag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Open documents…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Paste as a document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Previous chunk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Previous flag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Reset all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Run this chunk again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Save as a preset…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Split and run again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Try this chunk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;What was read…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Write the sections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As &amp;CSV…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As &amp;JSON Lines…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As a &amp;folder of files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>C&amp;lear the cuts made by hand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Copy as co&amp;mmand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cut &amp;here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export an &amp;HTML report…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export rewrites &amp;bilingually</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find &amp;next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find pre&amp;vious</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a &amp;folder…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open the &amp;sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pick an a&amp;ttempt…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pin to c&amp;ompare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Plan the &amp;outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>R&amp;esult</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Res&amp;ume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Retry the &amp;failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run &amp;again…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run this document fi&amp;rst</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run with &amp;changes…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show the e&amp;xact prompt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Side&amp;bar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>T&amp;oken boundaries</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Write a &amp;long answer</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::ComparisonHeader</name>
    <message>
      <source>%1 forced</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 full</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1: %2</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>The same settings so far</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::ConnectionDialog</name>
    <message>
      <source>&amp;Address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Provider</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A key is known; paste another to replace it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Another server compatible with OpenAI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Asking %1 for its models…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Built in: echo, a dry run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Built in: offline summariser</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Connect a model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Context</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Forget the key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Found %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It works: the answer came in %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Look for local servers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looking on this computer…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No keychain took the key, so it is kept in memory only until you quit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No model is chosen; pick one from the list, or type its name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No server answered on this computer; start Ollama, LM Studio, vLLM or llama.cpp, and look again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only if the server asks for one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Paste your API key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Prices are in US dollars for a million tokens.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Test</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Testing %1…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The server has no address yet; enter one that ends in /v1.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The server lists %Ln model(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>The stored key is gone. One in an environment variable is still used.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use this model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change of model</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::CostPlot</name>
    <message>
      <source>%1 after %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 projected after %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>budget</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>projected</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::DocumentView</name>
    <message>
      <source>%1 cut</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 tok</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunk %1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>forced cut: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>overlap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>text left out here</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Exports</name>
    <message>
      <source>Choose a folder for the results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose an empty folder for the chunks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export an HTML report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export the chunks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export the result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export the results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export with gaps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>JSON (*.json)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Markdown (*.md)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No section has been written. The file will say so.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PDF (*.pdf)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table (*.csv)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Text (*.txt)</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln chunk(s). Each gap will be marked in the file.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>The notes have not been merged into one summary. The file will say so.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result is not complete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Web page (*.html)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Word document (*.docx)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is a source; choose another name.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::FieldsSheet</name>
    <message>
      <source>Apply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each field becomes a column. Every value comes with a quote, which is looked for in the document.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Field</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>How the fields are given</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>JSON Schema</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>List</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The schema of one record. Its “properties” become the columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This schema cannot be shown as a list; change it here, or clear it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What it means</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What to extract</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change of fields</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::FindBar</name>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of the first %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Find in the document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Next match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Previous match</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::GlossarySheet</name>
    <message numerus="yes">
      <source>Added %Ln term(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Apply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each chunk is sent the terms that it has, and its answer is checked for them. When you change a term, only those chunks run again. With nothing to write, a term stays as it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export CSV…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export the glossary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Glossary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have the model propose terms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Have the model propose terms, for about %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import CSV…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import a glossary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Note, such as a gender</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open a document and connect a model first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tables (*.csv *.tsv *.txt)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Term</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Terms</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>The model has proposed %Ln new term(s). Look them over before you apply them.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>The model has read %1 of %Ln chunk(s)…</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>There is no key for %1; apply your terms, and connect the model first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What to write</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Your own entry was kept for %Ln more.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Histogram</name>
    <message>
      <source>%1 to %2: %3</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Inspector</name>
    <message>
      <source>%1 in · %2 out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1, edited</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1, reused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attempts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunk %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Latency</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Section</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>State</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop reason</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>finished</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>output limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>refused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>stopped early</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>≈%1 in · ≈%2 out</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Intake</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Documents (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Dropped text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Files that were left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open documents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Open every document in a folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Password</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Pasted text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show why</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>That holds no text; copy some text or a file first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change of task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>closing of the sample</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::LiveText</name>
    <message>
      <source>The answer</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::MainWindow</name>
    <message numerus="yes">
      <source>%1: %2 of %Ln chunk(s) answered.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Chunks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Request</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop and quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Stop the run and quit?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The answers so far are kept, and you can resume the run next time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Views</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Menus</name>
    <message>
      <source>&amp;Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Delete a preset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;System</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Use a preset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A preset has that name already.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Chunkwright %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export the chun&amp;ks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Export the settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Free software under the MIT licence, built with Qt %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Import settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Name the preset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Puts a document of any size through a language model, and gives it back whole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Replace “%1”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rev&amp;iew</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved as the preset “%1”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Saved to %1, which --config reads.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The command is on the clipboard. It holds no key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The language changes when you next start Chunkwright. All but English are model-translated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The preset goes for good.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>import of settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>reset of all settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>use of a preset</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Minimap</name>
    <message>
      <source>Map of the chunks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole document. A wedge marks a forced cut.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingSheet</name>
    <message>
      <source>%1  (p. %2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1% left out</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>&amp;Encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Remove headers, footers and navigation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Sections to work on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Apply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>As the settings say</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Leave out &amp;pages</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Such as 1-4, 9, counted from the first page of the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The file will be read again, whole and without the cuts made by hand.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The text that was removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What was read of “%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>choice of pages and sections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>headers and footers removed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>navigation removed</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::RecordModel</name>
    <message>
      <source>%1 (%2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1”</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::RecordsView</name>
    <message>
      <source>%1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No record was found.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Show</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The extracted table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model gave no quote.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model’s quote is not in the document, or states something else: “%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The quotes for the selected row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1”</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::RenderedView</name>
    <message>
      <source>[picture]</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::RequestView</name>
    <message>
      <source>A step-by-step guide to setting up a home network, for beginners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Request</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model answers at once, with no outline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The model plans an outline, which you can change. Then it writes each section, with those before it in view.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>What is to be written?</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::ResultView</name>
    <message>
      <source>%1 failed.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%1 of %Ln chunk(s) answered.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln section(s) written.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>%1 to look at.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1: %2.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s), all answered.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No result yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Press Run. You can read the answers here as they arrive.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Sections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Side by side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The notes are not merged yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The outline is ready. Change it if you like, and then write the sections.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The whole result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This document has not been run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Whole result</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Review</name>
    <message>
      <source>%1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Write this part again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attempt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Attempt %1 · %2 · %3 · %4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Instruction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>It gave no text, or its text is no longer kept.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Keep the markers, such as [1], and the tags, such as &lt;1&gt;: they put the words back in their place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run this chunk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Source</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tags are missing under %1; those words will be saved without that formatting.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The changes hold for this chunk only. To use another provider, choose it in the bar above first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Use this attempt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your text is stored, and stays when the document is run again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>edit the result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>run with changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>the attempts</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::RunControls</name>
    <message>
      <source>As it would be sent, but for context from answers that have not arrived.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Ask for every answer anew?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Each chunk is sent and paid for again, but for those that you edited by hand. An old answer stays until a whole new one has arrived.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exactly as it was sent in the last attempt.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Exactly as it would be sent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Run again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prompt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The prompt for chunk %1</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::RunView</name>
    <message>
      <source>%1 flagged · %2 failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 in all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 retried · %2 split</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 reused</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1, %2</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln request(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Cost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cost over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Events</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Latency</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Median latency</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Needs a look</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No answer has come yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing has run yet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Press Run, and watch the answers, their cost and any trouble here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Progress</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Requests over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Tokens over time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>about %1 left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>budget %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>estimate %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>first token %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>median</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no budget</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>no estimate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>p95 %1 · p99 %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>starting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>streaming</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>≈%1</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Runner</name>
    <message>
      <source>settings of an earlier run</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::SectionsView</name>
    <message>
      <source>%1. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line for each section. Change, add, remove or move lines as you like.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A line for each section. If you change the outline, its sections are written anew.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reasoning</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reasoning, which is not part of the result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save the outline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The outline and its sections</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::SettingEditor</name>
    <message>
      <source>%1 +%2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Apply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Choose a folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Move up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>on</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsModel</name>
    <message>
      <source>change of “%1”</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsPanel</name>
    <message>
      <source>%1, in %2</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln at once</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Fewer settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>More settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reset “%1”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>checks off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>checks on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>encrypted</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Sheet</name>
    <message>
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Only the start is shown; “Copy” takes all of it.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::SideBySideView</name>
    <message>
      <source>Result</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Source</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Source and result</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Sidebar</name>
    <message>
      <source>%1 at %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 tokens</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 · %2</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>&amp;Delete…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>&amp;Resume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>+ Add documents…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>A run is under way; let it finish, or cancel it, before you open another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Documents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>History</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Its answers and its ledger go for good. Your own files are not touched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rename the run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Runs first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The outline is ready</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trial</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Your runs are kept here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>today</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>yesterday</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::StatusLine</name>
    <message>
      <source>%1 (exact)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 after %2 · %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1 · %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading and cutting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>chunked in %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>token counts are estimates (%1)</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::StepsView</name>
    <message>
      <source>Being answered…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>No answer: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Not answered yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Nothing here bears on the question.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This paragraph of the source has no counterpart.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::StoreKeeper</name>
    <message>
      <source>Choose a passphrase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encrypt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Encrypt the store?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Every run in it is encrypted, earlier ones too, and it stays so. The key is kept in your keychain, or else comes from a passphrase. Without it the runs cannot be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Passphrase</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Resume</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The same again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The store is locked; unlock it to run anything or see the history.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Try again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unlock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unlock the store</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Unlock…</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>Your last run, “%1”, ended at %2 of %Ln chunk(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskBar</name>
    <message>
      <source>%1 · about %2</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) · %1 tokens</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Add your own instruction</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>An estimate, if no stored answer is reused: %Ln request(s), with %1 tokens in and %2 out.</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Ask each chunk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Instruction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rewrite</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Say what the model is to do</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The language to translate into</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Type your question</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>about %1 · %2</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>about %Ln request(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>change of model</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>change of task</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>needs a model</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::TaskDetails</name>
    <message numerus="yes">
      <source>%Ln field(s)…</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s)…</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln word(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>Any length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Fields…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Glossary…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Length</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::TextView</name>
    <message>
      <source>&amp;Copy</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Timeline</name>
    <message>
      <source>%1, then waited %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>%1: %2, %3</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <source>%Ln request(s), up to %1 at once</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <source>No request has been sent</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::TrialDialog</name>
    <message>
      <source>%1 tokens in, %2 out · %3 · %4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Asking the model…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The full run will reuse it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>This answer was stored already, so it cost nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Trying chunk %1</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Welcome</name>
    <message>
      <source>Drop a document here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>PDF, Word, EPUB, web pages, subtitles, tables, text or code. You can also drop a folder, or paste text.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Translate a book, proofread a thesis or summarise a report. Chunkwright cuts it into chunks, checks each answer and gives it back whole.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Workbench</name>
    <message>
      <source>Enter a key…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>There is no key for %1; enter one to run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” is no longer open; choose this run in the history to bring it back.</source>
      <translation type="unfinished" />
    </message>
  </context>
  <context>
    <name>cw::ui::Workspace</name>
    <message>
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cutting into chunks…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Cutting was cancelled; change or undo a setting to start it again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Looking for files…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading %1, %2 of %3…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading %1, %2…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading %1…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Reading…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>“%1” holds no file that can be read; choose a folder with documents.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
