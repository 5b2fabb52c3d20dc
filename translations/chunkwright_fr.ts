<?xml version="1.0" encoding="utf-8"?>
<!-- Model-translated. -->
<TS version="2.1" language="fr">
  <context>
    <name>RenderedView</name>
    <message>
      <source>Earlier questions</source>
      <translation>Questions précédentes</translation>
    </message>
  </context>
  <context>
    <name>Tr</name>
    <message>
      <source> FILE</source>
      <translation> FICHIER</translation>
    </message>
    <message>
      <source> FILE...</source>
      <translation> FICHIER...</translation>
    </message>
    <message>
      <source> ID|--last</source>
      <translation> ID|--last</translation>
    </message>
    <message>
      <source> ID|--last FILE</source>
      <translation> ID|--last FICHIER</translation>
    </message>
    <message>
      <source> ID|--last QUESTION</source>
      <translation> ID|--last QUESTION</translation>
    </message>
    <message>
      <source> REQUEST [FILE...]</source>
      <translation> DEMANDE [FICHIER...]</translation>
    </message>
    <message>
      <source> SOURCE RESULT</source>
      <translation> SOURCE RÉSULTAT</translation>
    </message>
    <message>
      <source> [FILE]</source>
      <translation> [FICHIER]</translation>
    </message>
    <message>
      <source> [MODEL]</source>
      <translation> [MODÈLE]</translation>
    </message>
    <message>
      <source>$%1</source>
      <comment>US dollars</comment>
      <translation>%1 $</translation>
    </message>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_DOCUMENT_PASSWORD.</source>
      <translation>%1 Il est lu dans CHUNKWRIGHT_DOCUMENT_PASSWORD.</translation>
    </message>
    <message>
      <source>%1 It is read from CHUNKWRIGHT_PASSPHRASE.</source>
      <translation>%1 Elle est lue dans CHUNKWRIGHT_PASSPHRASE.</translation>
    </message>
    <message>
      <source>%1 The estimate assumes that no stored answer is reused.</source>
      <translation>%1 L’estimation suppose qu’aucune réponse enregistrée n’est réutilisée.</translation>
    </message>
    <message>
      <source>%1 The run waits for it.</source>
      <translation>%1 L’exécution attend son retour.</translation>
    </message>
    <message>
      <source>%1 [Missing: %2]</source>
      <translation>%1 [Lacune : %2]</translation>
    </message>
    <message>
      <source>%1 and %2 go together; set both or neither.</source>
      <translation>%1 et %2 vont ensemble ; définissez les deux ou aucun.</translation>
    </message>
    <message numerus="yes">
      <source>%1 and %Ln other file(s)</source>
      <translation>
        <numerusform>%1 et %Ln autre fichier</numerusform>
        <numerusform>%1 et %Ln autres fichiers</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 answered by %2 in %3</source>
      <translation>%1 : réponse de %2 en %3</translation>
    </message>
    <message>
      <source>%1 answered in %2</source>
      <translation>%1 : réponse en %2</translation>
    </message>
    <message>
      <source>%1 answered in a batch</source>
      <translation>%1 : réponse dans un lot</translation>
    </message>
    <message>
      <source>%1 applies only to a rewrite, such as a translation; leave it out, or choose another task.</source>
      <translation>%1 ne vaut que pour une réécriture, telle qu’une traduction ; retirez-le ou choisissez une autre tâche.</translation>
    </message>
    <message>
      <source>%1 applies only to a summary or a question; leave it out, or choose another task.</source>
      <translation>%1 ne vaut que pour un résumé ou une question ; retirez-le ou choisissez une autre tâche.</translation>
    </message>
    <message>
      <source>%1 applies only to the preset “ask”; leave it out, or choose that task.</source>
      <translation>%1 ne vaut que pour le préréglage « ask » ; omettez-le ou choisissez cette tâche.</translation>
    </message>
    <message>
      <source>%1 applies only to the preset “extract”; leave it out, or choose that task.</source>
      <translation>%1 ne vaut que pour le préréglage « extract » ; retirez-le ou choisissez cette tâche.</translation>
    </message>
    <message>
      <source>%1 asked for again</source>
      <translation>redemandées : %1</translation>
    </message>
    <message>
      <source>%1 cannot be “%2”; use %3.</source>
      <translation>%1 ne peut pas valoir « %2 » ; utilisez %3.</translation>
    </message>
    <message>
      <source>%1 cannot change within a session; start a new run, which reuses the answers that still apply.</source>
      <translation>%1 ne peut pas changer au cours d’une session ; lancez une nouvelle exécution, qui réutilisera les réponses encore valables.</translation>
    </message>
    <message>
      <source>%1 does not offer that model or path (%2); check model.name and model.base_url.</source>
      <translation>%1 ne propose pas ce modèle ou ce chemin (%2) ; vérifiez model.name et model.base_url.</translation>
    </message>
    <message>
      <source>%1 does not take that model or one of its parameters (%2); check model.name and the other model settings.</source>
      <translation>%1 n’accepte pas ce modèle ou l’un de ses paramètres (%2) ; vérifiez model.name et les autres réglages du modèle.</translation>
    </message>
    <message>
      <source>%1 does not take the schema for the answer (%2); turn off model.send_schema.</source>
      <translation>%1 n’accepte pas le schéma de la réponse (%2) ; désactivez model.send_schema.</translation>
    </message>
    <message>
      <source>%1 done</source>
      <translation>%1 terminées</translation>
    </message>
    <message>
      <source>%1 failed: %2</source>
      <translation>%1 a échoué : %2</translation>
    </message>
    <message>
      <source>%1 h %2 min</source>
      <translation>%1 h %2 min</translation>
    </message>
    <message>
      <source>%1 had a fault of its own (%2); try again later.</source>
      <translation>%1 a rencontré une erreur interne (%2) ; réessayez plus tard.</translation>
    </message>
    <message numerus="yes">
      <source>%1 has taken a batch of %Ln request(s), and answers within a day. You can quit, and resume later.</source>
      <translation>
        <numerusform>%1 a accepté un lot de %Ln requête et répond sous un jour. Vous pouvez quitter et reprendre plus tard.</numerusform>
        <numerusform>%1 a accepté un lot de %Ln requêtes et répond sous un jour. Vous pouvez quitter et reprendre plus tard.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 holds a user name or password; take it out of the address.</source>
      <translation>%1 contient un nom d’utilisateur ou un mot de passe ; retirez-le de l’adresse.</translation>
    </message>
    <message>
      <source>%1 holds a user name, password or token; give them in CHUNKWRIGHT_QUEUE_USER and CHUNKWRIGHT_QUEUE_PASSWORD, or in CHUNKWRIGHT_QUEUE_TOKEN.</source>
      <translation>%1 contient un nom d’utilisateur, un mot de passe ou un jeton ; indiquez-les dans CHUNKWRIGHT_QUEUE_USER et CHUNKWRIGHT_QUEUE_PASSWORD, ou dans CHUNKWRIGHT_QUEUE_TOKEN.</translation>
    </message>
    <message>
      <source>%1 is %2, which does not fit %3</source>
      <translation>%1 vaut %2, ce qui ne respecte pas %3</translation>
    </message>
    <message>
      <source>%1 is asked for again: %2</source>
      <translation>%1, nouvelle requête : %2</translation>
    </message>
    <message>
      <source>%1 is continued: %2</source>
      <translation>%1 se poursuit : %2</translation>
    </message>
    <message>
      <source>%1 is missing</source>
      <translation>il manque %1</translation>
    </message>
    <message>
      <source>%1 is not valid JSON: %2; correct it.</source>
      <translation>%1 n’est pas du JSON valide : %2 ; corrigez-le.</translation>
    </message>
    <message>
      <source>%1 is split in two: %2</source>
      <translation>%1 se scinde en deux : %2</translation>
    </message>
    <message>
      <source>%1 is tried again in %2: %3</source>
      <translation>%1, nouvelle tentative dans %2 : %3</translation>
    </message>
    <message numerus="yes">
      <source>%1 is working on a batch of %Ln request(s); resume to collect the answers.</source>
      <translation>
        <numerusform>%1 traite un lot de %Ln requête ; reprenez pour récupérer les réponses.</numerusform>
        <numerusform>%1 traite un lot de %Ln requêtes ; reprenez pour récupérer les réponses.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 left</source>
      <translation>reste %1</translation>
    </message>
    <message>
      <source>%1 min</source>
      <translation>%1 min</translation>
    </message>
    <message>
      <source>%1 min %2 s</source>
      <translation>%1 min %2 s</translation>
    </message>
    <message>
      <source>%1 ms</source>
      <translation>%1 ms</translation>
    </message>
    <message>
      <source>%1 needs a look: %2</source>
      <translation>%1 est à vérifier : %2</translation>
    </message>
    <message>
      <source>%1 needs an API key; enter one in the window or set %2.</source>
      <translation>%1 exige une clé d’API ; saisissez-en une dans la fenêtre ou définissez %2.</translation>
    </message>
    <message>
      <source>%1 no longer lists “%2”; choose another model.</source>
      <translation>%1 ne propose plus « %2 » ; choisissez un autre modèle.</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message>
      <source>%1 of %2 chunks are answered. To go on: chunkwright-cli resume %3</source>
      <translation>Segments traités : %1 sur %2. Pour continuer : chunkwright-cli resume %3</translation>
    </message>
    <message>
      <source>%1 of %2 requests a minute</source>
      <translation>%1 sur %2 requêtes par minute</translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln model-written question(s) had a quote that is in the text.</source>
      <translation>
        <numerusform>Pour %1 sur %Ln question écrite par le modèle, la citation est dans le texte.</numerusform>
        <numerusform>Pour %1 sur %Ln questions écrites par le modèle, la citation est dans le texte.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 of about %2</source>
      <translation>%1 sur environ %2</translation>
    </message>
    <message>
      <source>%1 of “%2”</source>
      <translation>%1 de « %2 »</translation>
    </message>
    <message>
      <source>%1 redirects to another address (%2), where a key must not follow; set model.base_url to the final one.</source>
      <translation>%1 redirige vers une autre adresse (%2), où une clé ne doit pas être transmise ; indiquez l’adresse finale dans model.base_url.</translation>
    </message>
    <message>
      <source>%1 refused the API key (%2); correct it in the window or in %3.</source>
      <translation>%1 a refusé la clé d’API (%2) ; corrigez-la dans la fenêtre ou dans %3.</translation>
    </message>
    <message>
      <source>%1 rejected the request (%2); check the model’s settings, or try another model.</source>
      <translation>%1 a rejeté la requête (%2) ; vérifiez les réglages du modèle, ou essayez-en un autre.</translation>
    </message>
    <message>
      <source>%1 reused a stored answer</source>
      <translation>%1 : réponse stockée réutilisée</translation>
    </message>
    <message>
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <source>%1 to look at</source>
      <translation>%1 à examiner</translation>
    </message>
    <message>
      <source>%1 wants an API key (%2); enter one in the window or set %3.</source>
      <translation>%1 demande une clé d’API (%2) ; saisissez-en une dans la fenêtre ou définissez %3.</translation>
    </message>
    <message>
      <source>%1 wants the id of one of the key’s workspaces (%2); set model.workspace.</source>
      <translation>%1 demande l’identifiant d’un des espaces de travail de la clé (%2) ; définissez model.workspace.</translation>
    </message>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <comment>a file, and a place in it</comment>
      <translation>%1, %2</translation>
    </message>
    <message>
      <source>%1, of which %2 from the cache</source>
      <translation>%1, dont %2 en cache</translation>
    </message>
    <message>
      <source>%1, of which %2 reasoning</source>
      <translation>%1, dont %2 de raisonnement</translation>
    </message>
    <message>
      <source>%1, without quotation marks</source>
      <translation>%1, sans guillemets</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1 : %2</translation>
    </message>
    <message>
      <source>%1: “%2”</source>
      <translation>%1 : « %2 »</translation>
    </message>
    <message>
      <source>%1M</source>
      <comment>millions</comment>
      <translation>%1 M</translation>
    </message>
    <message>
      <source>%1k</source>
      <comment>thousands</comment>
      <translation>%1 k</translation>
    </message>
    <message numerus="yes">
      <source>%Ln cell(s) reviewed</source>
      <translation>
        <numerusform>%Ln cellule relue</numerusform>
        <numerusform>%Ln cellules relues</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln changed row(s) found no place in this result: %1</source>
      <translation>
        <numerusform>%Ln ligne modifiée n’a pas trouvé sa place dans ce résultat : %1</numerusform>
        <numerusform>%Ln lignes modifiées n’ont pas trouvé leur place dans ce résultat : %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) in %1</source>
      <translation>
        <numerusform>%Ln segment en %1</numerusform>
        <numerusform>%Ln segments en %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln combination(s) left out. %1</source>
      <translation>
        <numerusform>%Ln combinaison omise. %1</numerusform>
        <numerusform>%Ln combinaisons omises. %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln conflict(s)</source>
      <translation>
        <numerusform>%Ln conflit</numerusform>
        <numerusform>%Ln conflits</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln earlier edit(s) found no place in “%1”; each stays in the session in which it was made.</source>
      <translation>
        <numerusform>%Ln modification antérieure n’a pas trouvé sa place dans « %1 » ; elle reste dans la session où elle a été faite.</numerusform>
        <numerusform>%Ln modifications antérieures n’ont pas trouvé leur place dans « %1 » ; chacune reste dans la session où elle a été faite.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln failed</source>
      <translation>
        <numerusform>%Ln échec</numerusform>
        <numerusform>%Ln échecs</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln gap(s)</source>
      <translation>
        <numerusform>%Ln lacune</numerusform>
        <numerusform>%Ln lacunes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln had been changed here too; look for the flags.</source>
      <translation>
        <numerusform>%Ln avait aussi été modifiée ici ; voyez les signalements.</numerusform>
        <numerusform>%Ln avaient aussi été modifiées ici ; voyez les signalements.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln inferred value(s)</source>
      <translation>
        <numerusform>%Ln valeur déduite</numerusform>
        <numerusform>%Ln valeurs déduites</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln paragraph(s) paired.</source>
      <translation>
        <numerusform>%Ln paragraphe apparié.</numerusform>
        <numerusform>%Ln paragraphes appariés.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln passage(s) did not fit, or stood at a slant. The rest is after the last page. See these pages: %1.</source>
      <translation>
        <numerusform>%Ln passage ne tenait pas ou était incliné. La suite est après la dernière page. Voir ces pages : %1.</numerusform>
        <numerusform>%Ln passages ne tenaient pas ou étaient inclinés. La suite est après la dernière page. Voir ces pages : %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln piece(s) of code, ids or protected text stay as they are, such as %1.</source>
      <translation>
        <numerusform>%Ln morceau de code, identifiant ou texte protégé reste tel quel : %1.</numerusform>
        <numerusform>%Ln morceaux de code, identifiants ou textes protégés restent tels quels, comme %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) for other files left aside.</source>
      <translation>
        <numerusform>%Ln question sur d’autres fichiers écartée.</numerusform>
        <numerusform>%Ln questions sur d’autres fichiers écartées.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) left aside whose quote is not in the text, such as “%1”.</source>
      <translation>
        <numerusform>%Ln question écartée, dont la citation n’est pas dans le texte : « %1 ».</numerusform>
        <numerusform>%Ln questions écartées, dont la citation n’est pas dans le texte, comme « %1 ».</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s) written by a model.</source>
      <translation>
        <numerusform>%Ln question écrite par un modèle.</numerusform>
        <numerusform>%Ln questions écrites par un modèle.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln repeat(s)</source>
      <comment>requests that were sent again</comment>
      <translation>
        <numerusform>%Ln relance</numerusform>
        <numerusform>%Ln relances</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s) in the last minute</source>
      <translation>
        <numerusform>%Ln requête depuis une minute</numerusform>
        <numerusform>%Ln requêtes depuis une minute</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln reused</source>
      <translation>
        <numerusform>%Ln réutilisé</numerusform>
        <numerusform>%Ln réutilisés</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln row(s)</source>
      <translation>
        <numerusform>%Ln ligne</numerusform>
        <numerusform>%Ln lignes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln sentence(s) compared</source>
      <translation>
        <numerusform>%Ln phrase comparée</numerusform>
        <numerusform>%Ln phrases comparées</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln statement(s) checked</source>
      <translation>
        <numerusform>%Ln affirmation vérifiée</numerusform>
        <numerusform>%Ln affirmations vérifiées</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln step(s) failed; resume to try again, with another model if need be.</source>
      <translation>
        <numerusform>%Ln étape a échoué ; reprenez pour réessayer, au besoin avec un autre modèle.</numerusform>
        <numerusform>%Ln étapes ont échoué ; reprenez pour réessayer, au besoin avec un autre modèle.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s) of the glossary matched nowhere: %1</source>
      <translation>
        <numerusform>%Ln terme du glossaire n’apparaît nulle part : %1</numerusform>
        <numerusform>%Ln termes du glossaire n’apparaissent nulle part : %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln text(s) too long for “%1” got the mean of the vectors of their parts.</source>
      <translation>
        <numerusform>%Ln texte trop long pour « %1 » a reçu la moyenne des vecteurs de ses parties.</numerusform>
        <numerusform>%Ln textes trop longs pour « %1 » ont reçu la moyenne des vecteurs de leurs parties.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unit(s) taken from the reviewer.</source>
      <translation>
        <numerusform>%Ln unité reprise du relecteur.</numerusform>
        <numerusform>%Ln unités reprises du relecteur.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln unverified value(s)</source>
      <translation>
        <numerusform>%Ln valeur non confirmée</numerusform>
        <numerusform>%Ln valeurs non confirmées</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln value(s) checked</source>
      <translation>
        <numerusform>%Ln valeur vérifiée</numerusform>
        <numerusform>%Ln valeurs vérifiées</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook event(s) could not be delivered; check monitoring.webhooks.</source>
      <translation>
        <numerusform>%Ln événement de webhook n’a pas pu être remis ; vérifiez monitoring.webhooks.</numerusform>
        <numerusform>%Ln événements de webhook n’ont pas pu être remis ; vérifiez monitoring.webhooks.</numerusform>
      </translation>
    </message>
    <message>
      <source>, </source>
      <comment>between the items of a list</comment>
      <translation>, </translation>
    </message>
    <message>
      <source>--bilingual, --track-changes, --review-table and --reflow each lay out the result; give only one.</source>
      <translation>--bilingual, --track-changes, --review-table et --reflow fixent chacun la disposition du résultat ; n’en indiquez qu’un.</translation>
    </message>
    <message>
      <source>--count needs a number from 1 to 65535.</source>
      <translation>--count demande un nombre de 1 à 65535.</translation>
    </message>
    <message>
      <source>--fields and --schema both say what to extract; give only one.</source>
      <translation>--fields et --schema indiquent tous deux quoi extraire ; n’en donnez qu’un.</translation>
    </message>
    <message>
      <source>--port needs a number up to 65535; 0 takes any that is free.</source>
      <translation>--port attend un nombre jusqu’à 65535 ; 0 prend n’importe quel port libre.</translation>
    </message>
    <message>
      <source>--priority names “%1”, which does not exist; check the name.</source>
      <translation>--priority désigne « %1 », qui n’existe pas ; vérifiez le nom.</translation>
    </message>
    <message>
      <source>--priority names “%1”, which is not among the documents; check the name.</source>
      <translation>--priority désigne « %1 », qui ne fait pas partie des documents ; vérifiez le nom.</translation>
    </message>
    <message>
      <source>--stats prints no chunks to add --vectors to; give only one.</source>
      <translation>--stats n’affiche aucun segment auquel ajouter --vectors ; n’en donnez qu’un.</translation>
    </message>
    <message>
      <source>--track-changes writes a DOCX or ODT source back in its own format; name such a source, and a file or folder with -o.</source>
      <translation>--track-changes réécrit une source DOCX ou ODT dans son propre format ; indiquez une telle source, et un fichier ou un dossier avec -o.</translation>
    </message>
    <message>
      <source>10 minutes; 4 hours for a local server</source>
      <translation>10 minutes ; 4 heures pour un serveur local</translation>
    </message>
    <message>
      <source>2,000 for a rewrite, else 8,000</source>
      <translation>2 000 pour une réécriture, sinon 8 000</translation>
    </message>
    <message>
      <source>5; 1 for Ollama</source>
      <translation>5 ; 1 pour Ollama</translation>
    </message>
    <message>
      <source>A NATS .creds file. A password or a token is taken from the environment.</source>
      <translation>Un fichier .creds de NATS. Un mot de passe ou un jeton est lu dans l’environnement.</translation>
    </message>
    <message>
      <source>A NATS broker, as nats://HOST:PORT or tls://HOST:PORT. Requests then go to the workers there, and this machine needs no key.</source>
      <translation>Un broker NATS, sous la forme nats://HOST:PORT ou tls://HOST:PORT. Les requêtes vont alors à ses workers, et cette machine n’a pas besoin de clé.</translation>
    </message>
    <message>
      <source>A PEM file of certificates to trust for the broker, besides the system’s.</source>
      <translation>Un fichier PEM de certificats à approuver pour le broker, en plus de ceux du système.</translation>
    </message>
    <message>
      <source>A PEM file with that certificate’s private key.</source>
      <translation>Un fichier PEM contenant la clé privée de ce certificat.</translation>
    </message>
    <message>
      <source>A PEM file with this machine’s certificate, for a broker that asks for one.</source>
      <translation>Un fichier PEM contenant le certificat de cette machine, pour un broker qui en demande un.</translation>
    </message>
    <message>
      <source>A batch for “%1” is still at %2; collect or cancel it with that model before you choose another.</source>
      <translation>Un lot pour « %1 » est encore chez %2 ; récupérez-le ou annulez-le avec ce modèle avant d’en choisir un autre.</translation>
    </message>
    <message>
      <source>A batch is still waiting; collect or cancel it before you turn off execution.batch.</source>
      <translation>Un lot est encore en attente ; récupérez-le ou annulez-le avant de désactiver execution.batch.</translation>
    </message>
    <message>
      <source>A code fence round the answer was taken off.</source>
      <translation>Les délimiteurs de code autour de la réponse ont été retirés.</translation>
    </message>
    <message>
      <source>A cut splits the answer.</source>
      <translation>Une coupe divise la réponse.</translation>
    </message>
    <message>
      <source>A cut there would leave a chunk empty; put it inside the text.</source>
      <translation>Une coupure à cet endroit laisserait un segment vide ; placez-la dans le texte.</translation>
    </message>
    <message>
      <source>A document whose elements lie deeper inside each other is refused.</source>
      <translation>Un document dont les éléments sont imbriqués plus profondément est refusé.</translation>
    </message>
    <message>
      <source>A field has no name; give it one.</source>
      <translation>Un champ n’a pas de nom ; donnez-lui-en un.</translation>
    </message>
    <message>
      <source>A follow-up needs a session that has answered a question; choose one, or resume it.</source>
      <translation>Une question de suivi demande une session qui a répondu à une question ; choisissez-en une ou reprenez-la.</translation>
    </message>
    <message>
      <source>A hard cap on a session, over all its resumes. No request starts unless its worst case still fits.</source>
      <translation>Un plafond strict pour une session, toutes reprises comprises. Une requête n’est lancée que si son coût le plus élevé y tient encore.</translation>
    </message>
    <message>
      <source>A known service or local server. It supplies the provider and the address.</source>
      <translation>Un service ou un serveur local connu. Il détermine le fournisseur et l’adresse.</translation>
    </message>
    <message>
      <source>A larger file is refused before it is read, and so is a file with more text.</source>
      <translation>Un fichier plus gros est refusé avant lecture, de même qu’un fichier qui contient plus de texte.</translation>
    </message>
    <message>
      <source>A long answer</source>
      <translation>Une réponse longue</translation>
    </message>
    <message>
      <source>A long answer from the documents</source>
      <translation>Une longue réponse tirée des documents</translation>
    </message>
    <message>
      <source>A long answer has one request; name only one.</source>
      <translation>Une réponse longue part d’une seule demande ; n’en indiquez qu’une.</translation>
    </message>
    <message>
      <source>A longer answer is flagged.</source>
      <translation>Une réponse plus longue est signalée.</translation>
    </message>
    <message>
      <source>A longer text is embedded in parts, whose vectors are averaged.</source>
      <translation>Un texte plus long est envoyé par parties, dont les vecteurs sont moyennés.</translation>
    </message>
    <message>
      <source>A memory needs a target language; give one with --language or task.target_language.</source>
      <translation>Une mémoire a besoin d’une langue cible ; indiquez-la avec --language ou task.target_language.</translation>
    </message>
    <message>
      <source>A merge needs a look.</source>
      <translation>Une fusion est à vérifier.</translation>
    </message>
    <message>
      <source>A message has content that is not text; send text only.</source>
      <translation>Un message contient autre chose que du texte ; n’envoyez que du texte.</translation>
    </message>
    <message>
      <source>A message has the role “%1”; use system, user, assistant or tool.</source>
      <translation>Un message a le rôle « %1 » ; utilisez system, user, assistant ou tool.</translation>
    </message>
    <message>
      <source>A message in the queue was dropped, as %1.</source>
      <translation>Un message de la file a été écarté, car %1.</translation>
    </message>
    <message>
      <source>A model on this computer needs llama.cpp; install its llama-server, or use Chunkwright’s download for Linux, which has it.</source>
      <translation>Un modèle sur cet ordinateur a besoin de llama.cpp ; installez son llama-server, ou utilisez l’archive de Chunkwright pour Linux, qui le contient.</translation>
    </message>
    <message>
      <source>A new text does not fit the formatting of its paragraph; export in another format.</source>
      <translation>Un nouveau texte ne correspond pas à la mise en forme de son paragraphe ; exportez dans un autre format.</translation>
    </message>
    <message>
      <source>A part of the attachment “%1” could not be read.</source>
      <translation>Une partie de la pièce jointe « %1 » n’a pas pu être lue.</translation>
    </message>
    <message>
      <source>A part of the file is damaged, so a rewrite cannot be saved in its format.</source>
      <translation>Une partie du fichier est endommagée ; une réécriture ne peut donc pas être enregistrée dans son format.</translation>
    </message>
    <message>
      <source>A part of the reply from %1 could not be read; try again.</source>
      <translation>Une partie de la réponse de %1 est illisible ; réessayez.</translation>
    </message>
    <message>
      <source>A part of “%1” seems to be missing.</source>
      <translation>Une partie de « %1 » semble manquer.</translation>
    </message>
    <message>
      <source>A preset needs a name; type one.</source>
      <translation>Un préréglage doit avoir un nom ; saisissez-en un.</translation>
    </message>
    <message>
      <source>A ready-made job. Your instruction is added to its prompt.</source>
      <translation>Une tâche prête à l’emploi. Votre instruction s’ajoute à son prompt.</translation>
    </message>
    <message>
      <source>A record in the store “%1” is damaged; restore the store from a backup, or delete that session.</source>
      <translation>Un enregistrement du dépôt « %1 » est endommagé ; restaurez le dépôt depuis une sauvegarde, ou supprimez cette session.</translation>
    </message>
    <message>
      <source>A reply that grows past this is broken off.</source>
      <translation>Une réponse brute qui dépasse cette taille est interrompue.</translation>
    </message>
    <message>
      <source>A request fails when nothing arrives for this long. A long answer is not cut short.</source>
      <translation>Une requête échoue si rien n’arrive pendant cette durée. Une réponse longue n’est pas écourtée.</translation>
    </message>
    <message>
      <source>A request was dropped, as its run no longer answers.</source>
      <translation>Une requête a été abandonnée, car son exécution ne répond plus.</translation>
    </message>
    <message>
      <source>A rewrite goes back into “%1” only with task.keep_structure on and chunking.overlap_mode set to context; change those, or end the name in .txt.</source>
      <translation>Une réécriture n’est réinsérée dans « %1 » que si task.keep_structure est activé et si chunking.overlap_mode vaut context ; modifiez ces réglages, ou terminez le nom par .txt.</translation>
    </message>
    <message>
      <source>A rewrite sends only the words of a formatted document, under numbered markers, so that they can go back into its own format.</source>
      <translation>Une réécriture n’envoie que les mots d’un document mis en forme, sous des marqueurs numérotés, pour pouvoir les réinsérer dans son format d’origine.</translation>
    </message>
    <message>
      <source>A search sends only the passages that best match the words of a question. It costs less, and cannot show that something is absent.</source>
      <translation>Une recherche n’envoie que les passages les plus proches des mots de la question. Elle coûte moins, et ne peut pas montrer qu’une chose est absente.</translation>
    </message>
    <message>
      <source>A second reading finds fault with “%1”: %2</source>
      <translation>La relecture relève une erreur dans « %1 » : %2</translation>
    </message>
    <message>
      <source>A shorter answer is in doubt, where the task and the source call for more.</source>
      <translation>Une réponse plus courte est douteuse, si la tâche et la source en appellent davantage.</translation>
    </message>
    <message>
      <source>A smaller last chunk is merged or evened out with the one before. In the unit of the size.</source>
      <translation>Un dernier segment plus petit est fusionné ou équilibré avec le précédent. Dans l’unité de la taille.</translation>
    </message>
    <message>
      <source>A sweep has at most %1 combinations; give fewer values.</source>
      <translation>Un balayage compte au plus %1 combinaisons ; donnez moins de valeurs.</translation>
    </message>
    <message>
      <source>A table</source>
      <translation>Un tableau</translation>
    </message>
    <message>
      <source>A table cannot be written as .%1; end the name in .xlsx, .csv, .tsv or .json.</source>
      <translation>Un tableau ne peut pas être écrit en .%1 ; terminez le nom par .xlsx, .csv, .tsv ou .json.</translation>
    </message>
    <message>
      <source>A table for a reviewer</source>
      <translation>Un tableau pour un relecteur</translation>
    </message>
    <message>
      <source>A table for a reviewer is a Word document; write it to a file that ends in .docx.</source>
      <translation>Un tableau pour un relecteur est un document Word ; écrivez-le dans un fichier qui se termine par .docx.</translation>
    </message>
    <message>
      <source>A translation needs a language; give one with --language or task.target_language.</source>
      <translation>Une traduction demande une langue ; indiquez-la avec --language ou task.target_language.</translation>
    </message>
    <message>
      <source>A worker is back.</source>
      <translation>Un worker est de retour.</translation>
    </message>
    <message>
      <source>ADDRESS</source>
      <translation>ADRESSE</translation>
    </message>
    <message>
      <source>API key</source>
      <translation>Clé d’API</translation>
    </message>
    <message>
      <source>Adaptive</source>
      <translation>Adaptatif</translation>
    </message>
    <message>
      <source>Adaptive starts every chunk whose context is ready. Sequential runs one at a time. Parallel leaves out context that would need an earlier answer.</source>
      <translation>Adaptatif lance chaque segment dont le contexte est prêt. Séquentiel en exécute un à la fois. Parallèle omet le contexte qui dépendrait d’une réponse antérieure.</translation>
    </message>
    <message>
      <source>Added to the output limit of each request, since reasoning uses that limit up.</source>
      <translation>S’ajoute à la limite de sortie de chaque requête, car le raisonnement consomme cette limite.</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <source>Addresses that are told of each event of a run. They get figures, never the document’s text.</source>
      <translation>Les adresses informées de chaque événement d’une exécution. Elles reçoivent des chiffres, jamais le texte du document.</translation>
    </message>
    <message>
      <source>Adds each chunk’s embedding.</source>
      <translation>Ajoute le vecteur de chaque segment.</translation>
    </message>
    <message>
      <source>After a rate-limit error, sends less for a while, and then speeds up again.</source>
      <translation>Après une erreur de limite de débit, réduit les envois un moment, puis accélère de nouveau.</translation>
    </message>
    <message>
      <source>After this many failed requests in a row, the run pauses and probes until the provider is back.</source>
      <translation>Après ce nombre d’échecs consécutifs, l’exécution se met en pause et sonde le fournisseur jusqu’à son retour.</translation>
    </message>
    <message>
      <source>After this, logs go, and so do the prompts and failed replies of finished sessions. Sources, answers and the ledger stay until you delete them.</source>
      <translation>Passé ce délai, les journaux sont effacés, ainsi que les prompts et les réponses en échec des sessions terminées. Les sources, les réponses et le registre restent jusqu’à ce que vous les supprimiez.</translation>
    </message>
    <message>
      <source>All documents</source>
      <translation>Tous les documents</translation>
    </message>
    <message>
      <source>All of “%1” is left out; keep at least one page or section.</source>
      <translation>« %1 » est entièrement exclu ; gardez au moins une page ou une section.</translation>
    </message>
    <message>
      <source>Also asks again for the chunks that need a look.</source>
      <translation>Redemande aussi les segments à vérifier.</translation>
    </message>
    <message>
      <source>An Office or EPUB file that unpacks to more is refused.</source>
      <translation>Un fichier Office ou EPUB plus gros une fois décompressé est refusé.</translation>
    </message>
    <message>
      <source>An outage or a demanded wait longer than this stops the run, which can be resumed.</source>
      <translation>Une panne ou une attente imposée plus longue arrête l’exécution, qui peut être reprise.</translation>
    </message>
    <message>
      <source>An overlap of %1 is more than half the chunk size; lower chunking.overlap to %2 or less, or raise chunking.size.</source>
      <translation>Un chevauchement de %1 dépasse la moitié de la taille des segments ; ramenez chunking.overlap à %2 au plus, ou augmentez chunking.size.</translation>
    </message>
    <message>
      <source>Android strings</source>
      <translation>Chaînes Android</translation>
    </message>
    <message>
      <source>Another Chunkwright is downloading this model; wait for it.</source>
      <translation>Un autre Chunkwright télécharge ce modèle ; attendez la fin.</translation>
    </message>
    <message>
      <source>Another program keeps the store “%1” locked; close it and try again.</source>
      <translation>Un autre programme verrouille le dépôt « %1 » ; fermez-le et réessayez.</translation>
    </message>
    <message>
      <source>Answer for each chunk</source>
      <translation>Réponse par segment</translation>
    </message>
    <message>
      <source>Answered a request in %1.</source>
      <translation>Requête traitée en %1.</translation>
    </message>
    <message>
      <source>Answers POST /api/chat over HTTP.</source>
      <translation>Répond à POST /api/chat en HTTP.</translation>
    </message>
    <message>
      <source>Answers a question from the best passages alone, which costs less.</source>
      <translation>Répond d’après les meilleurs passages seulement, ce qui coûte moins.</translation>
    </message>
    <message>
      <source>Answers requests from execution.queue, with its own model and key.</source>
      <translation>Répond aux requêtes de execution.queue avec son propre modèle et sa clé.</translation>
    </message>
    <message>
      <source>Anthropic</source>
      <translation>Anthropic</translation>
    </message>
    <message>
      <source>Anthropic’s workspace</source>
      <translation>Espace de travail Anthropic</translation>
    </message>
    <message>
      <source>Approximate</source>
      <translation>Approximatif</translation>
    </message>
    <message>
      <source>Arabic (windows-1256)</source>
      <translation>Arabe (windows-1256)</translation>
    </message>
    <message>
      <source>As Tesseract names them, such as deu+fra.</source>
      <translation>Telles que Tesseract les nomme, par exemple deu+fra.</translation>
    </message>
    <message>
      <source>As a batch</source>
      <translation>Par lot</translation>
    </message>
    <message>
      <source>As for model.base_url.</source>
      <translation>Comme pour model.base_url.</translation>
    </message>
    <message>
      <source>Ask a question</source>
      <translation>Poser une question</translation>
    </message>
    <message>
      <source>Ask for token counts</source>
      <translation>Demander le total de jetons</translation>
    </message>
    <message>
      <source>Asks for shorter vectors, which only some models can give.</source>
      <translation>Demande des vecteurs plus courts, que seuls certains modèles fournissent.</translation>
    </message>
    <message>
      <source>Asks the provider for its models, which also tests the connection.</source>
      <translation>Demande ses modèles au fournisseur, ce qui teste aussi la connexion.</translation>
    </message>
    <message>
      <source>Asks the same documents a question that builds on an earlier one.</source>
      <translation>Pose aux mêmes documents une question qui prolonge une précédente.</translation>
    </message>
    <message>
      <source>At once</source>
      <translation>À la fois</translation>
    </message>
    <message>
      <source>Attachment</source>
      <translation>Pièce jointe</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>Tentatives</translation>
    </message>
    <message>
      <source>Azure has an address for each customer; set model.base_url to yours, such as https://NAME.openai.azure.com/openai/v1.</source>
      <translation>Azure a une adresse par client ; indiquez la vôtre dans model.base_url, par exemple https://NOM.openai.azure.com/openai/v1.</translation>
    </message>
    <message>
      <source>BPE over characters, as SentencePiece does</source>
      <translation>un BPE sur caractères, comme SentencePiece</translation>
    </message>
    <message>
      <source>Backoff</source>
      <translation>Espacement</translation>
    </message>
    <message>
      <source>Baltic (windows-1257)</source>
      <translation>Balte (windows-1257)</translation>
    </message>
    <message>
      <source>Before a passage</source>
      <translation>Avant un passage</translation>
    </message>
    <message>
      <source>Before a question</source>
      <translation>Avant une question</translation>
    </message>
    <message>
      <source>Bilingual</source>
      <translation>Bilingue</translation>
    </message>
    <message>
      <source>Both</source>
      <translation>Les deux</translation>
    </message>
    <message>
      <source>Brief</source>
      <translation>Consignes</translation>
    </message>
    <message>
      <source>Brief for %1</source>
      <translation>Consignes pour %1</translation>
    </message>
    <message>
      <source>Brings the catalogue up to date from LiteLLM’s table, or a copy of it.</source>
      <translation>Met à jour le catalogue d’après la table de LiteLLM, ou une copie.</translation>
    </message>
    <message>
      <source>Broker’s authority</source>
      <translation>Autorité du broker</translation>
    </message>
    <message>
      <source>Budget</source>
      <translation>Budget</translation>
    </message>
    <message>
      <source>CHUNKS</source>
      <translation>SEGMENTS</translation>
    </message>
    <message>
      <source>CONTEXT</source>
      <translation>CONTEXTE</translation>
    </message>
    <message>
      <source>COST</source>
      <translation>COÛT</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>Tableau CSV</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>Annulée</translation>
    </message>
    <message>
      <source>Cancels the session’s batch, and keeps the answers that it has.</source>
      <translation>Annule le lot de la session et garde ses réponses.</translation>
    </message>
    <message>
      <source>Cells that a formula or a list of choices looks for stay as they are, such as “%1”.</source>
      <translation>Les cellules que cherche une formule ou une liste de choix restent telles quelles, comme « %1 ».</translation>
    </message>
    <message>
      <source>Central European (windows-1250)</source>
      <translation>Europe centrale (windows-1250)</translation>
    </message>
    <message>
      <source>Certificate’s key</source>
      <translation>Clé du certificat</translation>
    </message>
    <message>
      <source>Change the column “Result”, with or without tracked changes, and write remarks under “Comment”. Leave the keys as they are.</source>
      <translation>Modifiez la colonne « Résultat », avec ou sans suivi des modifications, et écrivez vos remarques sous « Commentaire ». Laissez les clés telles quelles.</translation>
    </message>
    <message>
      <source>Changes one setting. The value is JSON, or else plain text.</source>
      <translation>Modifie un réglage. La valeur est du JSON, ou à défaut du texte brut.</translation>
    </message>
    <message>
      <source>Character</source>
      <translation>Caractère</translation>
    </message>
    <message>
      <source>Check answers</source>
      <translation>Contrôler les réponses</translation>
    </message>
    <message>
      <source>Check of “%1”</source>
      <translation>Vérification de « %1 »</translation>
    </message>
    <message>
      <source>Check seams</source>
      <translation>Contrôler les raccords</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>Vérifications</translation>
    </message>
    <message>
      <source>Checks that an answer follows on from the one before.</source>
      <translation>Contrôle qu’une réponse s’enchaîne avec la précédente.</translation>
    </message>
    <message>
      <source>Chosen</source>
      <translation>Manuelle</translation>
    </message>
    <message>
      <source>Chunk %1</source>
      <translation>Segment %1</translation>
    </message>
    <message>
      <source>Chunk %1: %2</source>
      <translation>Segment %1 : %2</translation>
    </message>
    <message>
      <source>Chunking</source>
      <translation>Découpage</translation>
    </message>
    <message>
      <source>Chunking was cancelled.</source>
      <translation>Le découpage a été annulé.</translation>
    </message>
    <message>
      <source>Chunks answered</source>
      <translation>Segments traités</translation>
    </message>
    <message>
      <source>Chunks are also kept within %1 tokens to fit %2.</source>
      <translation>Les segments sont aussi limités à %1 jetons pour respecter %2.</translation>
    </message>
    <message>
      <source>Chunks cannot be run again together with what is built on them; run the chunks first.</source>
      <translation>Les segments ne peuvent pas être réexécutés en même temps que ce qui en dépend ; exécutez d’abord les segments.</translation>
    </message>
    <message>
      <source>Chunks that do not follow on from the one before: %1.</source>
      <translation>Segments qui ne s’enchaînent pas avec le précédent : %1.</translation>
    </message>
    <message>
      <source>Chunks that need a look: %1.</source>
      <translation>Segments à vérifier : %1.</translation>
    </message>
    <message>
      <source>Chunks with an empty answer: %1.</source>
      <translation>Segments à réponse vide : %1.</translation>
    </message>
    <message>
      <source>Chunks with no answer: %1.</source>
      <translation>Segments sans réponse : %1.</translation>
    </message>
    <message>
      <source>Clean a transcript</source>
      <translation>Nettoyer une transcription</translation>
    </message>
    <message>
      <source>Cleans and checks each answer. Even when off, an answer that is empty, or that the provider reports as cut off or refused, is not accepted.</source>
      <translation>Nettoie et contrôle chaque réponse. Même sans cette option, une réponse vide, ou que le fournisseur déclare tronquée ou refusée, n’est pas acceptée.</translation>
    </message>
    <message>
      <source>Code block</source>
      <translation>Bloc de code</translation>
    </message>
    <message>
      <source>Columns to rewrite</source>
      <translation>Colonnes à réécrire</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>Commentaire</translation>
    </message>
    <message>
      <source>Compares a translation with its source, with no model.</source>
      <translation>Compare une traduction à sa source, sans modèle.</translation>
    </message>
    <message>
      <source>Compress old sessions</source>
      <translation>Compresser les sessions</translation>
    </message>
    <message>
      <source>Compresses sessions that have not been touched for a day.</source>
      <translation>Compresse les sessions inutilisées depuis un jour.</translation>
    </message>
    <message>
      <source>Connection</source>
      <translation>Connexion</translation>
    </message>
    <message>
      <source>Constant</source>
      <translation>Constant</translation>
    </message>
    <message>
      <source>Content</source>
      <translation>Contenu</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>Contexte</translation>
    </message>
    <message>
      <source>Context is only read. Content is answered twice, and the repeat is then taken out of the result.</source>
      <translation>Le contexte est seulement lu. Le contenu est traité deux fois, puis la répétition est retirée du résultat.</translation>
    </message>
    <message>
      <source>Context window</source>
      <translation>Fenêtre de contexte</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Coût</translation>
    </message>
    <message>
      <source>Could not connect to %1 (%2); check the network, the proxy and model.base_url.</source>
      <translation>Connexion à %1 impossible (%2) ; vérifiez le réseau, le proxy et model.base_url.</translation>
    </message>
    <message>
      <source>Could not connect to %1 (%2); start the server, or correct model.base_url.</source>
      <translation>Connexion à %1 impossible (%2) ; démarrez le serveur, ou corrigez model.base_url.</translation>
    </message>
    <message>
      <source>Credentials file</source>
      <translation>Fichier d’identifiants</translation>
    </message>
    <message>
      <source>Cut %</source>
      <translation>Coupées %</translation>
    </message>
    <message>
      <source>Cut at</source>
      <translation>Couper à</translation>
    </message>
    <message>
      <source>Cutting by subject needs the vectors of the text; get them, or choose another strategy.</source>
      <translation>La coupe par sujet demande les vecteurs du texte ; obtenez-les ou choisissez une autre stratégie.</translation>
    </message>
    <message>
      <source>Cutting by subject needs vectors.</source>
      <translation>La coupe par sujet demande des vecteurs.</translation>
    </message>
    <message>
      <source>Cyrillic (KOI8-R)</source>
      <translation>Cyrillique (KOI8-R)</translation>
    </message>
    <message>
      <source>Cyrillic (windows-1251)</source>
      <translation>Cyrillique (windows-1251)</translation>
    </message>
    <message>
      <source>DOWNLOADED</source>
      <translation>TÉLÉCHARGÉ</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Debug</source>
      <translation>Débogage</translation>
    </message>
    <message>
      <source>Decide by the request</source>
      <translation>Décider selon la demande</translation>
    </message>
    <message>
      <source>Deepest nesting</source>
      <translation>Imbrication max.</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>Par défaut</translation>
    </message>
    <message>
      <source>Deletes a session, with its sources and answers.</source>
      <translation>Supprime une session, avec ses sources et ses réponses.</translation>
    </message>
    <message>
      <source>Deletes it even if its batch is at the provider.</source>
      <translation>La supprime même si son lot est chez le fournisseur.</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>Détecter</translation>
    </message>
    <message>
      <source>Dimensions</source>
      <translation>Dimensions</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>Document</translation>
    </message>
    <message>
      <source>Documents or folders to open.</source>
      <translation>Documents ou dossiers à ouvrir.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Traité</translation>
    </message>
    <message>
      <source>Downloads a model to run on this computer.</source>
      <translation>Télécharge un modèle à exécuter sur cet ordinateur.</translation>
    </message>
    <message>
      <source>EPUB book</source>
      <translation>Livre EPUB</translation>
    </message>
    <message>
      <source>Earlier questions</source>
      <translation>Questions précédentes</translation>
    </message>
    <message>
      <source>Echo (dry run)</source>
      <translation>Écho (simulation)</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>Plongements</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Encodage</translation>
    </message>
    <message>
      <source>Encrypt</source>
      <translation>Chiffrer</translation>
    </message>
    <message>
      <source>Encrypts the whole store, earlier sessions too. Once encrypted, a store stays so.</source>
      <translation>Chiffre tout le dépôt, y compris les sessions antérieures. Une fois chiffré, un dépôt le reste.</translation>
    </message>
    <message>
      <source>End of text</source>
      <translation>Fin du texte</translation>
    </message>
    <message>
      <source>Ends as soon as only a batch is left to wait for.</source>
      <translation>S’arrête dès qu’il ne reste qu’un lot à attendre.</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>Erreur</translation>
    </message>
    <message>
      <source>Estimate</source>
      <translation>Estimation</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Classeur Excel</translation>
    </message>
    <message>
      <source>Execution</source>
      <translation>Exécution</translation>
    </message>
    <message>
      <source>Exponential</source>
      <translation>Exponentiel</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message>
      <source>Exports an unfinished result, with its gaps marked.</source>
      <translation>Exporte un résultat inachevé, en marquant ses lacunes.</translation>
    </message>
    <message>
      <source>Extract a table</source>
      <translation>Extraire un tableau</translation>
    </message>
    <message>
      <source>FILE</source>
      <translation>FICHIER</translation>
    </message>
    <message>
      <source>FILE=N</source>
      <translation>FICHIER=N</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>En échec</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Champ</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Champs</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Constat</translation>
    </message>
    <message>
      <source>Finished</source>
      <translation>Terminée</translation>
    </message>
    <message>
      <source>Finished %1.</source>
      <translation>Terminé : %1.</translation>
    </message>
    <message numerus="yes">
      <source>Finishing %Ln request(s).</source>
      <translation>
        <numerusform>Achèvement de %Ln requête.</numerusform>
        <numerusform>Achèvement de %Ln requêtes.</numerusform>
      </translation>
    </message>
    <message>
      <source>First token</source>
      <translation>Premier jeton</translation>
    </message>
    <message>
      <source>First wait</source>
      <translation>Attente initiale</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Signalé</translation>
    </message>
    <message>
      <source>Folder</source>
      <translation>Dossier</translation>
    </message>
    <message>
      <source>For a model that was trained with one, such as “passage: ”.</source>
      <translation>Pour un modèle entraîné ainsi, par exemple “passage: ”.</translation>
    </message>
    <message>
      <source>For a model that was trained with one, such as “query: ”.</source>
      <translation>Pour un modèle entraîné ainsi, par exemple “query: ”.</translation>
    </message>
    <message>
      <source>For the table as far as it goes: chunkwright-cli export %1 --partial</source>
      <translation>Pour obtenir le tableau en l’état : chunkwright-cli export %1 --partial</translation>
    </message>
    <message>
      <source>Format in a folder</source>
      <translation>Format en dossier</translation>
    </message>
    <message>
      <source>Full history</source>
      <translation>Historique complet</translation>
    </message>
    <message>
      <source>GOOD FOR</source>
      <translation>UTILE POUR</translation>
    </message>
    <message>
      <source>Gemini</source>
      <translation>Gemini</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Obtenir les vecteurs</translation>
    </message>
    <message>
      <source>Gettext catalogue</source>
      <translation>Catalogue gettext</translation>
    </message>
    <message>
      <source>Give up after</source>
      <translation>Abandon après</translation>
    </message>
    <message>
      <source>Gives one summary or answer for all the documents, with a table of what each says.</source>
      <translation>Donne un seul résumé ou une seule réponse pour tous les documents, avec un tableau de ce que dit chacun.</translation>
    </message>
    <message>
      <source>Gives one summary or answer for all the documents.</source>
      <translation>Donne un seul résumé ou une seule réponse pour tous les documents.</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glossaire</translation>
    </message>
    <message>
      <source>Goes on with a session, and tries its failed chunks again.</source>
      <translation>Reprend une session et réessaie ses segments en échec.</translation>
    </message>
    <message>
      <source>Greek (windows-1253)</source>
      <translation>Grec (windows-1253)</translation>
    </message>
    <message>
      <source>Has a model compare a rewrite with its source and name errors of meaning. “same” is the run’s model, and any other value but “off” names a model of the same provider.</source>
      <translation>Fait comparer une réécriture à sa source par un modèle, qui signale les erreurs de sens. « same » est le modèle de l’exécution, et toute autre valeur que « off » nomme un modèle du même fournisseur.</translation>
    </message>
    <message>
      <source>Has the model write test questions for “evaluate”.</source>
      <translation>Fait écrire au modèle des questions de test pour « evaluate ».</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Titre</translation>
    </message>
    <message>
      <source>Hebrew (windows-1255)</source>
      <translation>Hébreu (windows-1255)</translation>
    </message>
    <message>
      <source>High</source>
      <translation>Élevé</translation>
    </message>
    <message>
      <source>How chunk settings are scored: by BM25, by embeddings, or by the ranks of both.</source>
      <translation>Comment les réglages sont notés : par BM25, par plongements ou par les rangs des deux.</translation>
    </message>
    <message>
      <source>How far back from the limit a boundary may lie.</source>
      <translation>À quelle distance avant la limite une frontière peut se trouver.</translation>
    </message>
    <message>
      <source>How long a summary or an answer is to be.</source>
      <translation>La longueur voulue d’un résumé ou d’une réponse.</translation>
    </message>
    <message>
      <source>How many chunks are retrieved for each question.</source>
      <translation>Combien de segments sont récupérés par question.</translation>
    </message>
    <message>
      <source>How many earlier chunks a rolling summary covers.</source>
      <translation>Le nombre de segments précédents que couvre un résumé glissant.</translation>
    </message>
    <message>
      <source>How many passages a search reads, besides the best one of each document.</source>
      <translation>Combien de passages lit une recherche, outre le meilleur de chaque document.</translation>
    </message>
    <message>
      <source>How many questions to ask for. The default is 50.</source>
      <translation>Combien de questions demander. Par défaut, 50.</translation>
    </message>
    <message>
      <source>How much of the text before a cut is sent again with the next chunk. At most half the size.</source>
      <translation>La quantité de texte précédant une coupure qui est renvoyée avec le segment suivant. Au plus la moitié de la taille.</translation>
    </message>
    <message>
      <source>How much the model thinks before it answers. A model that lacks the level gets the nearest.</source>
      <translation>Combien le modèle réfléchit avant de répondre. S’il n’a pas ce niveau, il reçoit le plus proche.</translation>
    </message>
    <message>
      <source>How often a chunk is tried before it counts as failed.</source>
      <translation>Le nombre de tentatives avant qu’un segment soit considéré en échec.</translation>
    </message>
    <message>
      <source>How often an outline that cannot be read is asked for again.</source>
      <translation>Combien de fois un plan illisible est redemandé.</translation>
    </message>
    <message>
      <source>How the wait between attempts grows.</source>
      <translation>La façon dont l’attente augmente entre les tentatives.</translation>
    </message>
    <message>
      <source>How to read a text file that has no byte order mark, such as windows-1252 or Shift_JIS. With “auto” it is detected.</source>
      <translation>Comment lire un fichier texte sans marque d’ordre des octets, par exemple windows-1252 ou Shift_JIS. Avec « auto », l’encodage est détecté.</translation>
    </message>
    <message>
      <source>Hybrid</source>
      <translation>Hybride</translation>
    </message>
    <message>
      <source>Hybrid fills each chunk and cuts at a boundary near the limit. Semantic follows sections and paragraphs. Subject cuts where embeddings show a change of subject. Token and character cut at the limit.</source>
      <translation>Hybride remplit chaque segment et coupe à une frontière proche de la limite. Sémantique suit les sections et les paragraphes. Sujet coupe là où les plongements montrent un changement de sujet. Jeton et caractère coupent à la limite.</translation>
    </message>
    <message>
      <source>ID</source>
      <translation>ID</translation>
    </message>
    <message>
      <source>INPUT/M</source>
      <translation>ENTRÉE/M</translation>
    </message>
    <message>
      <source>In %1.</source>
      <comment>a unit, such as tokens</comment>
      <translation>En %1.</translation>
    </message>
    <message>
      <source>In %1: %2</source>
      <translation>Dans %1 : %2</translation>
    </message>
    <message>
      <source>In a batch</source>
      <translation>Dans un lot</translation>
    </message>
    <message>
      <source>In a batch, context that would need an earlier answer is left out; quick summaries are sent instead.</source>
      <translation>Dans un lot, le contexte qui demanderait une réponse antérieure est omis ; des résumés rapides le remplacent.</translation>
    </message>
    <message>
      <source>In an outage, the pause between probes doubles up to this.</source>
      <translation>Pendant une panne, la pause entre deux sondages double jusqu’à cette valeur.</translation>
    </message>
    <message>
      <source>In parallel mode, context that would need an earlier answer is left out; quick summaries are sent instead.</source>
      <translation>En mode parallèle, le contexte qui dépendrait d’une réponse antérieure est omis ; des résumés rapides sont envoyés à la place.</translation>
    </message>
    <message>
      <source>In “%1”: %2</source>
      <translation>Dans « %1 » : %2</translation>
    </message>
    <message>
      <source>Incomplete</source>
      <translation>Incomplète</translation>
    </message>
    <message>
      <source>Info</source>
      <translation>Info</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>Input price</source>
      <translation>Tarif d’entrée</translation>
    </message>
    <message>
      <source>Inside a character</source>
      <translation>Dans un caractère</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Instruction</translation>
    </message>
    <message>
      <source>Interrupted</source>
      <translation>Interrompue</translation>
    </message>
    <message>
      <source>Into %1:</source>
      <translation>Langue cible, %1 :</translation>
    </message>
    <message>
      <source>IoU %</source>
      <translation>IoU %</translation>
    </message>
    <message>
      <source>It ends in /v1 for OpenAI and compatible servers, and is the bare origin for the others.</source>
      <translation>Elle se termine par /v1 pour OpenAI et les serveurs compatibles, et se réduit à l’origine pour les autres.</translation>
    </message>
    <message>
      <source>It has no column “%1”; write document.columns as in its header.</source>
      <translation>Il n’a pas de colonne « %1 » ; écrivez document.columns comme dans son en-tête.</translation>
    </message>
    <message>
      <source>It has no cue times, so it is not subtitles; save it as plain text.</source>
      <translation>Il n’a aucun minutage, ce ne sont donc pas des sous-titres ; enregistrez-le en texte brut.</translation>
    </message>
    <message>
      <source>It has no headers, so it is not a mail; give it the right ending.</source>
      <translation>Il n’a pas d’en-têtes et n’est donc pas un courriel ; donnez-lui la bonne extension.</translation>
    </message>
    <message>
      <source>It has not been answered yet.</source>
      <translation>Il n’a pas encore de réponse.</translation>
    </message>
    <message>
      <source>It has too many elements; split it into smaller files.</source>
      <translation>Il a trop d’éléments ; scindez-le en fichiers plus petits.</translation>
    </message>
    <message>
      <source>It holds no text; choose a file with some text in it.</source>
      <translation>Il ne contient aucun texte ; choisissez un fichier qui en contient.</translation>
    </message>
    <message>
      <source>It holds no words for this task: its strings are empty, codes, locked or translated already.</source>
      <translation>Il ne contient aucun mot pour cette tâche : ses chaînes sont vides, codées, verrouillées ou déjà traduites.</translation>
    </message>
    <message>
      <source>It holds only code, numbers or markup, which stay as they are.</source>
      <translation>Il ne contient que du code, des nombres ou du balisage, qui restent tels quels.</translation>
    </message>
    <message>
      <source>It holds only navigation, headers or footers; turn off their removal to read them.</source>
      <translation>Il ne contient que de la navigation, des en-têtes ou des pieds de page ; désactivez leur retrait pour les lire.</translation>
    </message>
    <message>
      <source>It holds only white space.</source>
      <translation>Il ne contient que des espaces.</translation>
    </message>
    <message>
      <source>It is a picture; install Tesseract and leave document.ocr on to read it.</source>
      <translation>C’est une image ; installez Tesseract et laissez document.ocr activé pour la lire.</translation>
    </message>
    <message>
      <source>It is a scanned PDF with no text; install Tesseract to read it.</source>
      <translation>C’est un PDF scanné sans texte ; installez Tesseract pour le lire.</translation>
    </message>
    <message>
      <source>It is a scanned PDF with no text; turn on document.ocr to read it with Tesseract.</source>
      <translation>C’est un PDF scanné sans texte ; activez document.ocr pour le lire avec Tesseract.</translation>
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract failed (%1); check document.ocr_languages.</source>
      <translation>C’est un PDF scanné, et Tesseract a échoué (%1) ; vérifiez document.ocr_languages.</translation>
    </message>
    <message>
      <source>It is a scanned PDF, and Tesseract found no text in it; check document.ocr_languages.</source>
      <translation>C’est un PDF scanné, et Tesseract n’y a trouvé aucun texte ; vérifiez document.ocr_languages.</translation>
    </message>
    <message>
      <source>It is a spreadsheet, a presentation or a drawing; save it as XLSX, PPTX or PDF.</source>
      <translation>C’est un classeur, une présentation ou un dessin ; enregistrez-le en XLSX, PPTX ou PDF.</translation>
    </message>
    <message>
      <source>It is an archive, and not a document; unpack it and choose the files in it.</source>
      <translation>C’est une archive et non un document ; décompressez-la et choisissez les fichiers qu’elle contient.</translation>
    </message>
    <message>
      <source>It is cut off in line %1; get a fresh copy of the file.</source>
      <translation>Il est tronqué à la ligne %1 ; procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
      <source>It is cut off or damaged; get a fresh copy of the file.</source>
      <translation>Il est tronqué ou endommagé ; procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
      <source>It is damaged, as its part “%1” is missing; get a fresh copy of the file.</source>
      <translation>Il est endommagé, car sa partie « %1 » manque ; procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
      <source>It is damaged, or has no pages; get a fresh copy of the file.</source>
      <translation>Il est endommagé ou n’a aucune page ; procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
      <source>It is encrypted; save a copy without a password.</source>
      <translation>Il est chiffré ; enregistrez une copie sans mot de passe.</translation>
    </message>
    <message>
      <source>It is kept in your system’s keychain, and is sent only to that service.</source>
      <translation>Elle est gardée dans le trousseau du système, et n’est envoyée qu’à ce service.</translation>
    </message>
    <message>
      <source>It is locked; give its password.</source>
      <translation>Il est verrouillé ; indiquez son mot de passe.</translation>
    </message>
    <message>
      <source>It is not among the passages that the search found.</source>
      <translation>Il n’est pas parmi les passages trouvés par la recherche.</translation>
    </message>
    <message>
      <source>It is not valid JSON, so its values cannot be told from its keys; mend it, or turn task.keep_structure off.</source>
      <translation>Ce n’est pas du JSON valide, ses valeurs ne se distinguent donc pas de ses clés ; corrigez-le ou désactivez task.keep_structure.</translation>
    </message>
    <message>
      <source>It is protected by DRM or a certificate; ask for an unprotected copy.</source>
      <translation>Il est protégé par des DRM ou un certificat ; demandez une copie non protégée.</translation>
    </message>
    <message>
      <source>It is protected by DRM; use a copy without it.</source>
      <translation>Il est protégé par des DRM ; utilisez une copie qui n’en a pas.</translation>
    </message>
    <message>
      <source>It unpacks to more than the limit of %1; split it into smaller files.</source>
      <translation>Décompressé, il dépasse la limite de %1 ; scindez-le en fichiers plus petits.</translation>
    </message>
    <message>
      <source>Its XML is damaged in line %1; mend it there.</source>
      <translation>Son XML est endommagé à la ligne %1 ; corrigez-le à cet endroit.</translation>
    </message>
    <message>
      <source>Its YAML is damaged in line %1; mend it there.</source>
      <translation>Son YAML est abîmé à la ligne %1 ; corrigez-le à cet endroit.</translation>
    </message>
    <message>
      <source>Its elements are nested deeper than the limit of %1; save it again with a simpler layout.</source>
      <translation>L’imbrication de ses éléments dépasse la limite de %1 ; réenregistrez-le avec une mise en page plus simple.</translation>
    </message>
    <message>
      <source>Its entities expand to far more than the file itself; save it without them.</source>
      <translation>Une fois développées, ses entités dépassent de loin la taille du fichier ; enregistrez-le sans elles.</translation>
    </message>
    <message>
      <source>Its fonts do not say what some symbols are, first on page %1, so a model cannot read those.</source>
      <translation>Ses polices n’identifient pas certains symboles, dès la page %1 ; un modèle ne peut donc pas les lire.</translation>
    </message>
    <message>
      <source>Its id, for a key that spans several workspaces.</source>
      <translation>Son identifiant, pour une clé qui couvre plusieurs espaces de travail.</translation>
    </message>
    <message>
      <source>Its maker retired “%1” on %2; choose a newer model if it is refused.</source>
      <translation>Son éditeur a retiré « %1 » le %2 ; choisissez un modèle plus récent s’il est refusé.</translation>
    </message>
    <message>
      <source>Its maker retires “%1” on %2.</source>
      <translation>Son éditeur retirera « %1 » le %2.</translation>
    </message>
    <message>
      <source>Its pages are blank, with no text and nothing scanned; choose another file.</source>
      <translation>Ses pages sont vides, sans texte ni scan ; choisissez un autre fichier.</translation>
    </message>
    <message>
      <source>Its part “%1” cannot be read as %2; save the file again as UTF-8.</source>
      <translation>Sa partie « %1 » est illisible en %2 ; réenregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
      <source>Its part “%1” is damaged; get a fresh copy of the file.</source>
      <translation>Sa partie « %1 » est endommagée ; procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
      <source>Its part “%2” is cut off in line %1; get a fresh copy of the file.</source>
      <translation>Sa partie « %2 » est tronquée à la ligne %1 ; procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
      <source>Its part “%2” is damaged in line %1; get a fresh copy of the file.</source>
      <translation>Sa partie « %2 » est endommagée à la ligne %1 ; procurez-vous une nouvelle copie du fichier.</translation>
    </message>
    <message>
      <source>Its rewrite will have no password.</source>
      <translation>Sa réécriture n’aura pas de mot de passe.</translation>
    </message>
    <message>
      <source>Its text is larger than the limit of %1; split it into smaller files.</source>
      <translation>Son texte dépasse la limite de %1 ; scindez-le en fichiers plus petits.</translation>
    </message>
    <message>
      <source>JSON</source>
      <translation>JSON</translation>
    </message>
    <message>
      <source>JSON object</source>
      <translation>Objet JSON</translation>
    </message>
    <message>
      <source>Japanese (EUC-JP)</source>
      <translation>Japonais (EUC-JP)</translation>
    </message>
    <message>
      <source>Japanese (Shift_JIS)</source>
      <translation>Japonais (Shift_JIS)</translation>
    </message>
    <message>
      <source>JetStream at %1 does not answer; look at the broker’s log.</source>
      <translation>JetStream ne répond pas à %1 ; consultez le journal du broker.</translation>
    </message>
    <message>
      <source>Joint merge %1</source>
      <translation>Fusion commune %1</translation>
    </message>
    <message>
      <source>KEY=A,B</source>
      <translation>CLÉ=A,B</translation>
    </message>
    <message>
      <source>KEY=VALUE</source>
      <translation>CLÉ=VALEUR</translation>
    </message>
    <message>
      <source>KIND</source>
      <translation>TYPE</translation>
    </message>
    <message>
      <source>Keep prompts for</source>
      <translation>Garder les prompts</translation>
    </message>
    <message>
      <source>Keep the structure</source>
      <translation>Garder la structure</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Clé</translation>
    </message>
    <message>
      <source>Key</source>
      <comment>of a setting</comment>
      <translation>Clé</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>Type</translation>
    </message>
    <message>
      <source>Korean (windows-949)</source>
      <translation>Coréen (windows-949)</translation>
    </message>
    <message>
      <source>LICENCE</source>
      <translation>LICENCE</translation>
    </message>
    <message>
      <source>LIST</source>
      <translation>LISTE</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <source>Languages of scans</source>
      <translation>Langues des scans</translation>
    </message>
    <message>
      <source>Largest document</source>
      <translation>Document max.</translation>
    </message>
    <message>
      <source>Largest reply</source>
      <translation>Réponse brute max.</translation>
    </message>
    <message>
      <source>Largest request</source>
      <translation>Requête max.</translation>
    </message>
    <message>
      <source>Largest unpacked size</source>
      <translation>Taille décompressée max.</translation>
    </message>
    <message>
      <source>Later steps are built on this one; change a chunk or the summary instead.</source>
      <translation>Des étapes ultérieures reposent sur celle-ci ; modifiez plutôt un segment ou le résumé.</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>Disposition</translation>
    </message>
    <message>
      <source>Leaves out pages, such as 1-4,9, counted from the first of the file.</source>
      <translation>Exclut des pages, par exemple 1-4,9, comptées depuis la première du fichier.</translation>
    </message>
    <message>
      <source>Leaves out running headers, footers, page numbers and a web site's navigation. A translation keeps them.</source>
      <translation>Écarte les en-têtes, pieds de page, numéros de page et la navigation d’un site. Une traduction les garde.</translation>
    </message>
    <message>
      <source>Leaves out the chapter or section with that title.</source>
      <translation>Exclut le chapitre ou la section qui porte ce titre.</translation>
    </message>
    <message>
      <source>Leaving the queue to other workers for %1.</source>
      <translation>La file est laissée aux autres workers pendant %1.</translation>
    </message>
    <message numerus="yes">
      <source>Left out of “%1”: %Ln character(s), from “%2” to “…%3”.</source>
      <translation>
        <numerusform>Exclu de « %1 » : %Ln caractère, de « %2 » à « …%3 ».</numerusform>
        <numerusform>Exclus de « %1 » : %Ln caractères, de « %2 » à « …%3 ».</numerusform>
      </translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Longueur</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>Ligne</translation>
    </message>
    <message>
      <source>Line %1 is neither a comment nor a part of a message; mend it there.</source>
      <translation>La ligne %1 n’est ni un commentaire ni une partie d’un message ; corrigez-la.</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>Linéaire</translation>
    </message>
    <message>
      <source>List</source>
      <translation>Liste</translation>
    </message>
    <message>
      <source>Listening at %1</source>
      <translation>À l’écoute sur %1</translation>
    </message>
    <message>
      <source>Lists the questions that were missed, and why.</source>
      <translation>Liste les questions manquées, et pourquoi.</translation>
    </message>
    <message>
      <source>Lists the stored sessions.</source>
      <translation>Liste les sessions stockées.</translation>
    </message>
    <message>
      <source>Loading “%1”…</source>
      <translation>Chargement de « %1 »…</translation>
    </message>
    <message>
      <source>Log level</source>
      <translation>Journalisation</translation>
    </message>
    <message>
      <source>Long answers</source>
      <translation>Réponses longues</translation>
    </message>
    <message>
      <source>Longest</source>
      <translation>Maximum</translation>
    </message>
    <message>
      <source>Longest answer</source>
      <translation>Réponse max.</translation>
    </message>
    <message>
      <source>Longest paragraph</source>
      <translation>Paragraphe max.</translation>
    </message>
    <message>
      <source>Longest pause</source>
      <translation>Pause max.</translation>
    </message>
    <message>
      <source>Longest silence</source>
      <translation>Silence max.</translation>
    </message>
    <message>
      <source>Longest text</source>
      <translation>Texte le plus long</translation>
    </message>
    <message>
      <source>Longest wait</source>
      <translation>Attente max.</translation>
    </message>
    <message>
      <source>Look back</source>
      <translation>Portée</translation>
    </message>
    <message>
      <source>Look for boundaries</source>
      <translation>Chercher les frontières</translation>
    </message>
    <message>
      <source>Looks for signs of a cut-off answer that the provider did not report.</source>
      <translation>Cherche les signes d’une réponse tronquée que le fournisseur n’a pas déclarée.</translation>
    </message>
    <message>
      <source>Low</source>
      <translation>Faible</translation>
    </message>
    <message>
      <source>Lower is more predictable. Many reasoning models refuse any value.</source>
      <translation>Plus elle est basse, plus le résultat est prévisible. Beaucoup de modèles de raisonnement refusent toute valeur.</translation>
    </message>
    <message>
      <source>MEMORY</source>
      <translation>MÉMOIRE</translation>
    </message>
    <message>
      <source>MODEL</source>
      <translation>MODÈLE</translation>
    </message>
    <message>
      <source>Mail</source>
      <translation>Courriel</translation>
    </message>
    <message>
      <source>Makes a TMX memory of a translation and its source, with no model.</source>
      <translation>Crée une mémoire TMX à partir d’une traduction et de sa source, sans modèle.</translation>
    </message>
    <message>
      <source>Markdown</source>
      <translation>Markdown</translation>
    </message>
    <message>
      <source>Maximum</source>
      <translation>Maximal</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Signification</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Médiane</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>Moyen</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Mémoire</translation>
    </message>
    <message>
      <source>Merge %1</source>
      <translation>Fusion %1</translation>
    </message>
    <message>
      <source>Minimal</source>
      <translation>Minimal</translation>
    </message>
    <message>
      <source>Missed:</source>
      <translation>Manqué :</translation>
    </message>
    <message>
      <source>Mode</source>
      <translation>Mode</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <source>Monitoring</source>
      <translation>Suivi</translation>
    </message>
    <message>
      <source>More languages for a translation, with semicolons between them. Each is a session of its own.</source>
      <translation>D’autres langues pour une traduction, séparées par des points-virgules. Chacune a sa propre session.</translation>
    </message>
    <message>
      <source>N</source>
      <translation>N</translation>
    </message>
    <message>
      <source>NAME</source>
      <translation>NOM</translation>
    </message>
    <message>
      <source>Name of the output limit</source>
      <translation>Nom de la limite de sortie</translation>
    </message>
    <message>
      <source>New words cannot be put back into “%1”; export in another format.</source>
      <translation>Impossible de réinsérer le nouveau texte dans « %1 » ; exportez dans un autre format.</translation>
    </message>
    <message>
      <source>No broker answers at %1; start one with “nats-server -js”, or check execution.queue.</source>
      <translation>Aucun broker ne répond à %1 ; lancez-en un avec « nats-server -js », ou vérifiez execution.queue.</translation>
    </message>
    <message>
      <source>No broker is chosen; set execution.queue to one, such as nats://HOST:4222.</source>
      <translation>Aucun broker n’est choisi ; définissez execution.queue, par exemple à nats://HOST:4222.</translation>
    </message>
    <message>
      <source>No chunk bears on the question.</source>
      <translation>Aucun segment ne concerne la question.</translation>
    </message>
    <message>
      <source>No chunk with what was missed shares a word with the question.</source>
      <translation>Aucun segment contenant ce qui manque n’a de mot commun avec la question.</translation>
    </message>
    <message>
      <source>No connection could be made to a broker at %1 (%2); check execution.queue and execution.broker.</source>
      <translation>Impossible de se connecter à un broker à %1 (%2) ; vérifiez execution.queue et execution.broker.</translation>
    </message>
    <message>
      <source>No embedding model is chosen for %1; set embedding.name.</source>
      <translation>Aucun modèle de plongement n’est choisi pour %1 ; définissez embedding.name.</translation>
    </message>
    <message>
      <source>No installed font has some of the characters, such as %1, so the PDF shows boxes for them; install a font for their script, or save the result as DOCX.</source>
      <translation>Certains caractères, comme %1, ne figurent dans aucune police installée, et le PDF les remplace par des carrés ; installez une police pour leur écriture, ou enregistrez le résultat en DOCX.</translation>
    </message>
    <message>
      <source>No model is chosen for %1; set model.name to one that it offers.</source>
      <translation>Aucun modèle n’est choisi pour %1 ; indiquez dans model.name l’un de ceux qu’il propose.</translation>
    </message>
    <message>
      <source>No outline could be read in “%1”.</source>
      <translation>Aucun plan n’a pu être lu dans « %1 ».</translation>
    </message>
    <message>
      <source>No paragraph could be paired with certainty; check that the one file is a translation of the other.</source>
      <translation>Aucun paragraphe n’a pu être apparié avec certitude ; vérifiez que l’un des fichiers est la traduction de l’autre.</translation>
    </message>
    <message>
      <source>No question is for these documents; check its corpus_id and its quote.</source>
      <translation>Aucune question ne porte sur ces documents ; vérifiez son corpus_id et sa citation.</translation>
    </message>
    <message>
      <source>No quote in the source bears out the value of: %1.</source>
      <translation>Aucune citation de la source ne confirme la valeur de : %1.</translation>
    </message>
    <message>
      <source>No reply is stored for that attempt; pick another.</source>
      <translation>Aucune réponse brute n’est stockée pour cette tentative ; choisissez-en une autre.</translation>
    </message>
    <message>
      <source>No section has been written.</source>
      <translation>Aucune section n’a été rédigée.</translation>
    </message>
    <message>
      <source>No section has the title “%1”; write it as in the heading.</source>
      <translation>Aucune section n’a pour titre « %1 » ; écrivez-le comme dans le document.</translation>
    </message>
    <message>
      <source>No secure connection to %1 could be made (%2); check model.base_url and the server’s certificate.</source>
      <translation>Connexion sécurisée à %1 impossible (%2) ; vérifiez model.base_url et le certificat du serveur.</translation>
    </message>
    <message>
      <source>No text was found in the picture; if it shows some, name its language in document.ocr_languages.</source>
      <translation>Aucun texte n’a été trouvé dans l’image ; si elle en montre, indiquez sa langue dans document.ocr_languages.</translation>
    </message>
    <message>
      <source>No worker at %1 serves “%2”, only %3; start one, or change the model’s name and parameters here.</source>
      <translation>Aucun worker à %1 ne sert « %2 », seulement %3 ; lancez-en un, ou changez ici le nom et les paramètres du modèle.</translation>
    </message>
    <message>
      <source>No worker at %1 serves “%2”; start one with “chunkwright-cli worker”.</source>
      <translation>Aucun worker à %1 ne sert « %2 » ; lancez-en un avec « chunkwright-cli worker ».</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Aucun</translation>
    </message>
    <message>
      <source>None</source>
      <comment>no context</comment>
      <translation>Aucun</translation>
    </message>
    <message>
      <source>Not all vectors were made; those so far are kept for the next try. %1</source>
      <translation>Tous les vecteurs n’ont pas été faits ; ceux obtenus sont gardés pour le prochain essai. %1</translation>
    </message>
    <message>
      <source>Not begun: %1.</source>
      <translation>Non commencé : %1.</translation>
    </message>
    <message>
      <source>Not begun: %1. The same command goes on, and reuses the answers so far.</source>
      <translation>Pas commencé : %1. La même commande continue et réutilise les réponses obtenues.</translation>
    </message>
    <message>
      <source>Not in any of the documents.</source>
      <translation>Dans aucun des documents.</translation>
    </message>
    <message>
      <source>Not in the document.</source>
      <translation>Absent du document.</translation>
    </message>
    <message>
      <source>Not in the parts that could be read.</source>
      <translation>Absent des parties qui ont pu être lues.</translation>
    </message>
    <message>
      <source>Not started</source>
      <translation>Non démarrée</translation>
    </message>
    <message>
      <source>Nothing in the source bears out “%1”.</source>
      <translation>Rien dans la source n’étaye « %1 ».</translation>
    </message>
    <message>
      <source>Nothing on this in: %1.</source>
      <translation>Rien à ce sujet dans : %1.</translation>
    </message>
    <message>
      <source>Nothing was written, but the results are stored. To get them: chunkwright-cli export %1 -o PATH</source>
      <translation>Rien n’a été écrit, mais les résultats sont stockés. Pour les obtenir : chunkwright-cli export %1 -o CHEMIN</translation>
    </message>
    <message>
      <source>Nothing.</source>
      <translation>Rien.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>OUTPUT/M</source>
      <translation>SORTIE/M</translation>
    </message>
    <message>
      <source>Of that, the second reading</source>
      <translation>Dont la relecture</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>Désactivée</translation>
    </message>
    <message>
      <source>Offline summariser</source>
      <translation>Résumeur hors ligne</translation>
    </message>
    <message>
      <source>Ollama</source>
      <translation>Ollama</translation>
    </message>
    <message>
      <source>On the worker “%1”: %2</source>
      <translation>Sur le worker « %1 » : %2</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>Sur cet ordinateur</translation>
    </message>
    <message>
      <source>Once more:</source>
      <translation>Confirmez :</translation>
    </message>
    <message>
      <source>One answer</source>
      <translation>Une seule réponse</translation>
    </message>
    <message>
      <source>One for all documents</source>
      <translation>Un seul pour tous les documents</translation>
    </message>
    <message>
      <source>One for each document</source>
      <translation>Une par document</translation>
    </message>
    <message>
      <source>One for each record</source>
      <translation>Une par enregistrement</translation>
    </message>
    <message>
      <source>One summary</source>
      <translation>Un seul résumé</translation>
    </message>
    <message>
      <source>Only OpenAI, Anthropic and Gemini take batches; turn off execution.batch to pay %1 the full price.</source>
      <translation>Seuls OpenAI, Anthropic et Gemini acceptent les lots ; désactivez execution.batch pour payer à %1 le plein tarif.</translation>
    </message>
    <message>
      <source>Only a translation can be written as a memory; choose another ending than .tmx.</source>
      <translation>Seule une traduction peut être écrite comme mémoire ; choisissez une autre extension que .tmx.</translation>
    </message>
    <message>
      <source>OpenAI or compatible</source>
      <translation>OpenAI ou compatible</translation>
    </message>
    <message>
      <source>OpenAI, Anthropic and Gemini charge half, and answer within a day. You can quit meanwhile.</source>
      <translation>OpenAI, Anthropic et Gemini facturent moitié prix et répondent sous un jour. Vous pouvez quitter entre-temps.</translation>
    </message>
    <message>
      <source>OpenAI’s API</source>
      <translation>API d’OpenAI</translation>
    </message>
    <message>
      <source>OpenDocument text</source>
      <translation>Texte OpenDocument</translation>
    </message>
    <message>
      <source>Other languages</source>
      <translation>Autres langues</translation>
    </message>
    <message>
      <source>Other machines can reach “%1”, so clients need a token; set one in CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation>D’autres machines peuvent joindre « %1 », les clients ont donc besoin d’un jeton d’accès ; définissez-en un dans CHUNKWRIGHT_SERVE_TOKEN.</translation>
    </message>
    <message>
      <source>Outage after</source>
      <translation>Panne après</translation>
    </message>
    <message numerus="yes">
      <source>Outline generation failed after %Ln attempt(s); make the request more specific, or raise long_answer.outline_retries or long_answer.outline_tokens.</source>
      <translation>
        <numerusform>La génération du plan a échoué après %Ln tentative ; précisez la demande, ou augmentez long_answer.outline_retries ou long_answer.outline_tokens.</numerusform>
        <numerusform>La génération du plan a échoué après %Ln tentatives ; précisez la demande, ou augmentez long_answer.outline_retries ou long_answer.outline_tokens.</numerusform>
      </translation>
    </message>
    <message>
      <source>Outline length</source>
      <translation>Taille du plan</translation>
    </message>
    <message>
      <source>Outline retries</source>
      <translation>Relances du plan</translation>
    </message>
    <message>
      <source>Output price</source>
      <translation>Tarif de sortie</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Chevauchement</translation>
    </message>
    <message>
      <source>Overlap in</source>
      <translation>Chevauchement en</translation>
    </message>
    <message>
      <source>Overlap in a paragraph</source>
      <translation>Chevauchement interne</translation>
    </message>
    <message>
      <source>Own certificate</source>
      <translation>Certificat local</translation>
    </message>
    <message>
      <source>PATH</source>
      <translation>CHEMIN</translation>
    </message>
    <message>
      <source>PDF</source>
      <translation>PDF</translation>
    </message>
    <message>
      <source>Page %1 of “%2” could not be read.</source>
      <translation>La page %1 de « %2 » n’a pas pu être lue.</translation>
    </message>
    <message>
      <source>Page %1 of “%2” has no text that could be read, and is left out.</source>
      <translation>La page %1 de « %2 » n’a aucun texte lisible et est exclue.</translation>
    </message>
    <message>
      <source>Page %1 of “%2” was read by character recognition, which makes mistakes.</source>
      <translation>La page %1 de « %2 » a été lue par reconnaissance de caractères, qui fait des erreurs.</translation>
    </message>
    <message>
      <source>Page %1: %2</source>
      <translation>Page %1 : %2</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” could not be read.</source>
      <translation>Les pages %1 de « %2 » n’ont pas pu être lues.</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” have no text that could be read, and are left out.</source>
      <translation>Les pages %1 de « %2 » n’ont aucun texte lisible et sont exclues.</translation>
    </message>
    <message>
      <source>Pages %1 of “%2” were read by character recognition, which makes mistakes.</source>
      <translation>Les pages %1 de « %2 » ont été lues par reconnaissance de caractères, qui fait des erreurs.</translation>
    </message>
    <message>
      <source>Paragraph</source>
      <translation>Paragraphe</translation>
    </message>
    <message>
      <source>Parallel</source>
      <translation>Parallèle</translation>
    </message>
    <message>
      <source>Parts that are nested deeper than the limit of %1 were not read.</source>
      <translation>Les parties imbriquées au-delà de la limite de %1 n’ont pas été lues.</translation>
    </message>
    <message>
      <source>Passages</source>
      <translation>Passages</translation>
    </message>
    <message numerus="yes">
      <source>Passed over %Ln file(s) of a kind that cannot be read: %1</source>
      <translation>
        <numerusform>%Ln fichier ignoré, d’un type non pris en charge : %1</numerusform>
        <numerusform>%Ln fichiers ignorés, d’un type non pris en charge : %1</numerusform>
      </translation>
    </message>
    <message>
      <source>Passphrase of the store:</source>
      <translation>Phrase secrète du dépôt :</translation>
    </message>
    <message>
      <source>Password of “%1”:</source>
      <translation>Mot de passe de « %1 » :</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>En pause</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>Image</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Endroit</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>Texte brut</translation>
    </message>
    <message>
      <source>Plan an outline</source>
      <translation>Établir un plan</translation>
    </message>
    <message>
      <source>Plans a long answer, and writes it section by section.</source>
      <translation>Établit le plan d’une réponse longue et la rédige section par section.</translation>
    </message>
    <message>
      <source>Plans an outline only for a request whose wording asks for a long answer.</source>
      <translation>N’établit un plan que si la formulation de la demande appelle une réponse longue.</translation>
    </message>
    <message>
      <source>Port %1 at %2 cannot be opened; choose a free port, and an address of this machine.</source>
      <translation>Impossible d’ouvrir le port %1 sur %2 ; choisissez un port libre et une adresse de cette machine.</translation>
    </message>
    <message>
      <source>PowerPoint presentation</source>
      <translation>Présentation PowerPoint</translation>
    </message>
    <message>
      <source>Precision %</source>
      <translation>Précision %</translation>
    </message>
    <message>
      <source>Preset</source>
      <translation>Préréglage</translation>
    </message>
    <message>
      <source>Prints JSON.</source>
      <translation>Affiche du JSON.</translation>
    </message>
    <message>
      <source>Prints a brief for a rewrite, which the model proposes from a sample.</source>
      <translation>Affiche des consignes pour une réécriture, que le modèle propose d’après un échantillon.</translation>
    </message>
    <message>
      <source>Prints every setting, with its default and its meaning.</source>
      <translation>Affiche chaque réglage, avec sa valeur par défaut et sa signification.</translation>
    </message>
    <message>
      <source>Prints figures instead of the chunks.</source>
      <translation>Affiche des chiffres au lieu des segments.</translation>
    </message>
    <message>
      <source>Prints the chunks as JSON Lines.</source>
      <translation>Affiche les segments en JSON Lines.</translation>
    </message>
    <message>
      <source>Prints the number of tokens.</source>
      <translation>Affiche le nombre de jetons.</translation>
    </message>
    <message>
      <source>Prints the text that would be chunked.</source>
      <translation>Affiche le texte qui serait découpé.</translation>
    </message>
    <message>
      <source>Prints the tokens, cost and time that a run would take.</source>
      <translation>Affiche les jetons, le coût et la durée prévus d’une exécution.</translation>
    </message>
    <message>
      <source>Prints this help.</source>
      <translation>Affiche cette aide.</translation>
    </message>
    <message>
      <source>Prompt template</source>
      <translation>Gabarit de prompt</translation>
    </message>
    <message>
      <source>Proofread</source>
      <translation>Corriger</translation>
    </message>
    <message>
      <source>Propose a glossary</source>
      <translation>Proposer un glossaire</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>Fournisseur</translation>
    </message>
    <message>
      <source>Puts a document of any size through a language model.</source>
      <translation>Soumet un document de toute taille à un modèle de langage.</translation>
    </message>
    <message>
      <source>Puts costs into reports, logs and webhooks. The ledger and the budget work either way.</source>
      <translation>Inclut les coûts dans les rapports, les journaux et les webhooks. Le registre et le budget fonctionnent dans tous les cas.</translation>
    </message>
    <message>
      <source>Puts documents through a model. With no preset or instruction, summarises.</source>
      <translation>Soumet des documents à un modèle. Sans préréglage ni instruction, les résume.</translation>
    </message>
    <message>
      <source>Puts timings into reports, logs and webhooks.</source>
      <translation>Inclut les durées dans les rapports, les journaux et les webhooks.</translation>
    </message>
    <message>
      <source>Puts token usage into reports, logs and webhooks.</source>
      <translation>Inclut la consommation de jetons dans les rapports, les journaux et les webhooks.</translation>
    </message>
    <message>
      <source>Qt translation</source>
      <translation>Traduction Qt</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Qualité</translation>
    </message>
    <message>
      <source>Questions for %1</source>
      <translation>Questions pour %1</translation>
    </message>
    <message>
      <source>Queue</source>
      <translation>File d’attente</translation>
    </message>
    <message>
      <source>Quick, with no model</source>
      <translation>Rapide, sans modèle</translation>
    </message>
    <message>
      <source>Quotation marks round the answer were taken off.</source>
      <translation>Les guillemets autour de la réponse ont été retirés.</translation>
    </message>
    <message>
      <source>Quote</source>
      <translation>Citation</translation>
    </message>
    <message>
      <source>Quotes</source>
      <translation>Citations</translation>
    </message>
    <message>
      <source>Read</source>
      <translation>Lire</translation>
    </message>
    <message>
      <source>Read everything</source>
      <translation>Tout lire</translation>
    </message>
    <message>
      <source>Read scanned pages</source>
      <translation>Lire les pages scannées</translation>
    </message>
    <message>
      <source>Reading was cancelled.</source>
      <translation>La lecture a été annulée.</translation>
    </message>
    <message>
      <source>Reading “%1” was cancelled.</source>
      <translation>La lecture de « %1 » a été annulée.</translation>
    </message>
    <message>
      <source>Reads pictures, and the pages of a PDF that have no text, with Tesseract, where it is installed.</source>
      <translation>Lit les images et les pages d’un PDF sans texte avec Tesseract, s’il est installé.</translation>
    </message>
    <message>
      <source>Reads questions with the quotes that answer them from CSV.</source>
      <translation>Lit dans un CSV des questions et les citations qui y répondent.</translation>
    </message>
    <message>
      <source>Reads settings from a JSON file.</source>
      <translation>Lit les réglages dans un fichier JSON.</translation>
    </message>
    <message>
      <source>Reads terms for a rewrite from CSV or TBX.</source>
      <translation>Lit les termes d’une réécriture dans un fichier CSV ou TBX.</translation>
    </message>
    <message>
      <source>Reads what holds for the whole of a rewrite from a text file.</source>
      <translation>Lit dans un fichier texte ce qui vaut pour toute la réécriture.</translation>
    </message>
    <message>
      <source>Reads what to extract from a JSON Schema of one record.</source>
      <translation>Lit ce qu’il faut extraire dans le schéma JSON d’un enregistrement.</translation>
    </message>
    <message>
      <source>Reasoning effort</source>
      <translation>Effort de raisonnement</translation>
    </message>
    <message>
      <source>Recall %</source>
      <translation>Rappel %</translation>
    </message>
    <message>
      <source>Reflowed on new pages</source>
      <translation>Recomposé sur de nouvelles pages</translation>
    </message>
    <message>
      <source>Remove headers and navigation</source>
      <translation>Retirer en-têtes et navigation</translation>
    </message>
    <message>
      <source>Replaces the whole prompt of each chunk, but not of merges. {{instruction}}, {{context}} and {{text}} are filled in.</source>
      <translation>Remplace tout le prompt de chaque segment, mais pas celui des fusions. {{instruction}}, {{context}} et {{text}} y sont remplis.</translation>
    </message>
    <message>
      <source>Report costs</source>
      <translation>Inclure les coûts</translation>
    </message>
    <message>
      <source>Report latency</source>
      <translation>Inclure la latence</translation>
    </message>
    <message>
      <source>Report tokens</source>
      <translation>Inclure les jetons</translation>
    </message>
    <message>
      <source>Requests</source>
      <translation>Requêtes</translation>
    </message>
    <message>
      <source>Requests a minute</source>
      <translation>Requêtes par minute</translation>
    </message>
    <message>
      <source>Requests at once</source>
      <translation>Requêtes en parallèle</translation>
    </message>
    <message>
      <source>Requests from web pages are refused.</source>
      <translation>Les requêtes provenant de pages web sont refusées.</translation>
    </message>
    <message>
      <source>Requests with estimated tokens</source>
      <translation>Requêtes aux jetons estimés</translation>
    </message>
    <message>
      <source>Requests with no price</source>
      <translation>Requêtes sans tarif</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Resumed</source>
      <translation>Reprise</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>Recherche</translation>
    </message>
    <message>
      <source>Retrieve</source>
      <translation>Récupérer</translation>
    </message>
    <message>
      <source>Retrieved:</source>
      <translation>Récupéré :</translation>
    </message>
    <message>
      <source>Reuse answers</source>
      <translation>Réutiliser les réponses</translation>
    </message>
    <message>
      <source>Reused from earlier runs</source>
      <translation>Réutilisés d’autres exécutions</translation>
    </message>
    <message>
      <source>Rewrite the text</source>
      <translation>Réécrire le texte</translation>
    </message>
    <message>
      <source>Rolling summary</source>
      <translation>Résumé glissant</translation>
    </message>
    <message>
      <source>Room for reasoning</source>
      <translation>Marge de raisonnement</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Ligne</translation>
    </message>
    <message>
      <source>Row %1 of “%2” lacks a question, or a quote that can be read; complete or delete it.</source>
      <translation>La ligne %1 de « %2 » n’a pas de question ou de citation lisible ; complétez-la ou supprimez-la.</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Lignes</translation>
    </message>
    <message>
      <source>Running</source>
      <translation>En cours</translation>
    </message>
    <message>
      <source>Runs a file before those with a lower number. The default is 0.</source>
      <translation>Traite un fichier avant ceux de numéro inférieur. 0 par défaut.</translation>
    </message>
    <message>
      <source>SIZE</source>
      <translation>TAILLE</translation>
    </message>
    <message>
      <source>SRT subtitles</source>
      <translation>Sous-titres SRT</translation>
    </message>
    <message>
      <source>STATUS</source>
      <translation>STATUT</translation>
    </message>
    <message>
      <source>Scores chunk settings by how well a search finds known answers.</source>
      <translation>Note les réglages selon la façon dont une recherche retrouve des réponses connues.</translation>
    </message>
    <message>
      <source>Scoring needs questions; name a CSV file with --questions, or have the model write one with “questions”.</source>
      <translation>La notation demande des questions ; nommez un CSV avec --questions, ou faites-en écrire un au modèle avec « questions ».</translation>
    </message>
    <message>
      <source>Scoring was cancelled.</source>
      <translation>La notation a été annulée.</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <source>Search by</source>
      <translation>Chercher par</translation>
    </message>
    <message>
      <source>Search distance</source>
      <translation>Zone de recherche</translation>
    </message>
    <message>
      <source>Second reading</source>
      <translation>Relecture</translation>
    </message>
    <message>
      <source>Second reading of chunk %1</source>
      <translation>Relecture du segment %1</translation>
    </message>
    <message>
      <source>Section %1</source>
      <translation>Section %1</translation>
    </message>
    <message>
      <source>Section length</source>
      <translation>Taille de section</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Sections</translation>
    </message>
    <message>
      <source>See “chunkwright-cli %1 --help”.</source>
      <translation>Voir « chunkwright-cli %1 --help ».</translation>
    </message>
    <message>
      <source>Semantic</source>
      <translation>Sémantique</translation>
    </message>
    <message>
      <source>Send overlap as</source>
      <translation>Chevaucher comme</translation>
    </message>
    <message>
      <source>Sends the end of the answer before, so the chunks of a document run one after another.</source>
      <translation>Envoie la fin de la réponse précédente ; les segments d’un document s’exécutent donc l’un après l’autre.</translation>
    </message>
    <message>
      <source>Sends the requests as a batch, at half the price.</source>
      <translation>Envoie les requêtes par lot, à moitié prix.</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>Phrase</translation>
    </message>
    <message>
      <source>Sequential</source>
      <translation>Séquentiel</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>Serveur</translation>
    </message>
    <message>
      <source>Session %1 is in use by another window or command; close it there first.</source>
      <translation>La session %1 est utilisée par une autre fenêtre ou commande ; fermez-la d’abord de ce côté.</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Réglages</translation>
    </message>
    <message>
      <source>Settings must be a JSON object; put them between { and }.</source>
      <translation>Les réglages doivent former un objet JSON ; placez-les entre { et }.</translation>
    </message>
    <message>
      <source>Several languages need a folder for their results; name one that can be written with -o.</source>
      <translation>Plusieurs langues demandent un dossier pour leurs résultats ; indiquez-en un accessible en écriture avec -o.</translation>
    </message>
    <message>
      <source>Several sessions start with “%1”; give more of the id.</source>
      <translation>Plusieurs sessions commencent par « %1 » ; complétez l’identifiant.</translation>
    </message>
    <message>
      <source>Shortest answer</source>
      <translation>Réponse min.</translation>
    </message>
    <message>
      <source>Show the last answer</source>
      <translation>Joindre la dernière réponse</translation>
    </message>
    <message>
      <source>Simplified Chinese (GB18030)</source>
      <translation>Chinois simplifié (GB18030)</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Size in</source>
      <translation>Taille en</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Ignoré</translation>
    </message>
    <message>
      <source>Slow down when limited</source>
      <translation>Ralentir si limité</translation>
    </message>
    <message>
      <source>Smallest last chunk</source>
      <translation>Dernier segment min.</translation>
    </message>
    <message numerus="yes">
      <source>Some formatting did not come back in %Ln block(s), starting with “%1”.</source>
      <translation>
        <numerusform>Une partie de la mise en forme est perdue dans %Ln bloc, à partir de « %1 ».</numerusform>
        <numerusform>Une partie de la mise en forme est perdue dans %Ln blocs, à partir de « %1 ».</numerusform>
      </translation>
    </message>
    <message>
      <source>Some of OpenAI’s models are offered only through Responses.</source>
      <translation>Certains modèles d’OpenAI ne sont proposés que par Responses.</translation>
    </message>
    <message>
      <source>Some of its targets are in “%1” already; translate into that language, or export the job again for the other.</source>
      <translation>Certaines de ses cibles sont déjà en « %1 » ; traduisez dans cette langue ou exportez à nouveau le travail pour l’autre.</translation>
    </message>
    <message>
      <source>Some of its text is embedded in another format, so a rewrite cannot go back into it; save it again in Word first.</source>
      <translation>Une partie de son texte est incorporée dans un autre format, une réécriture ne peut donc pas y retourner ; réenregistrez-le d’abord dans Word.</translation>
    </message>
    <message>
      <source>Some steps are still to be run; resume to finish them.</source>
      <translation>Il reste des étapes à exécuter ; reprenez pour les terminer.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message>
      <source>Source code</source>
      <translation>Code source</translation>
    </message>
    <message>
      <source>Spend at most</source>
      <translation>Dépense max.</translation>
    </message>
    <message>
      <source>Spent</source>
      <translation>Dépensé</translation>
    </message>
    <message>
      <source>Spot cut-off answers</source>
      <translation>Repérer les troncatures</translation>
    </message>
    <message>
      <source>Standard output could not be written (%1); send it somewhere else.</source>
      <translation>Impossible d’écrire sur la sortie standard (%1) ; redirigez-la ailleurs.</translation>
    </message>
    <message>
      <source>Started</source>
      <translation>Démarrage</translation>
    </message>
    <message>
      <source>State</source>
      <translation>État</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Statut</translation>
    </message>
    <message>
      <source>Stopped</source>
      <translation>Arrêtée</translation>
    </message>
    <message>
      <source>Stopping</source>
      <translation>Arrêt en cours</translation>
    </message>
    <message>
      <source>Storage</source>
      <translation>Stockage</translation>
    </message>
    <message>
      <source>Storage error</source>
      <translation>Erreur de stockage</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Stratégie</translation>
    </message>
    <message>
      <source>Structured output</source>
      <translation>Sortie structurée</translation>
    </message>
    <message>
      <source>SubStation subtitles</source>
      <translation>Sous-titres SubStation</translation>
    </message>
    <message>
      <source>Subject</source>
      <translation>Sujet</translation>
    </message>
    <message>
      <source>Summaries and rough drafts, on an older computer</source>
      <translation>Résumés et brouillons, sur un ordinateur ancien</translation>
    </message>
    <message>
      <source>Summaries by</source>
      <translation>Résumés par</translation>
    </message>
    <message>
      <source>Summarise</source>
      <translation>Résumer</translation>
    </message>
    <message>
      <source>Summary of chunk %1</source>
      <translation>Résumé du segment %1</translation>
    </message>
    <message>
      <source>TASK</source>
      <translation>TÂCHE</translation>
    </message>
    <message>
      <source>TEXT</source>
      <translation>TEXTE</translation>
    </message>
    <message>
      <source>TITLE</source>
      <translation>TITRE</translation>
    </message>
    <message>
      <source>TLS with the broker at %1 failed (%2); check its name, execution.broker.ca_file and execution.broker.certificate_file.</source>
      <translation>TLS a échoué avec le broker à %1 (%2) ; vérifiez son nom, execution.broker.ca_file et execution.broker.certificate_file.</translation>
    </message>
    <message>
      <source>TMX files, one to a line. Exact matches are taken from them, and near ones are shown to the model.</source>
      <translation>Fichiers TMX, un par ligne. Les correspondances exactes sont reprises, et les proches sont montrées au modèle.</translation>
    </message>
    <message>
      <source>Takes a stored answer for the same text, task and model instead of paying again.</source>
      <translation>Prend une réponse stockée pour le même texte, la même tâche et le même modèle, au lieu de payer de nouveau.</translation>
    </message>
    <message>
      <source>Takes approved translations from TMX. It can be given several times.</source>
      <translation>Reprend des traductions validées d’un fichier TMX. Peut être donné plusieurs fois.</translation>
    </message>
    <message>
      <source>Takes back the changes in a table for a reviewer.</source>
      <translation>Reprend les modifications d’un tableau pour un relecteur.</translation>
    </message>
    <message>
      <source>Takes the most recent session.</source>
      <translation>Prend la session la plus récente.</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Tâche</translation>
    </message>
    <message>
      <source>Tells of every answer and every retry.</source>
      <translation>Annonce chaque réponse et chaque nouvelle tentative.</translation>
    </message>
    <message>
      <source>Temperature</source>
      <translation>Température</translation>
    </message>
    <message>
      <source>Terms for a rewrite, as CSV: the term, what to write for it, and a note such as a gender.</source>
      <translation>Les termes d’une réécriture, en CSV : le terme, ce qu’il faut écrire à sa place et une note, par exemple le genre.</translation>
    </message>
    <message>
      <source>Tesseract could not read the picture: %1</source>
      <translation>Tesseract n’a pas pu lire l’image : %1</translation>
    </message>
    <message>
      <source>Tesseract failed (%1).</source>
      <translation>Tesseract a échoué (%1).</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texte</translation>
    </message>
    <message>
      <source>Thai (windows-874)</source>
      <translation>Thaï (windows-874)</translation>
    </message>
    <message>
      <source>That attempt answered a part that has since been cut differently; pick another.</source>
      <translation>Cette tentative portait sur une partie découpée autrement depuis ; choisissez-en une autre.</translation>
    </message>
    <message>
      <source>That attempt lacks some of the blocks; pick another.</source>
      <translation>Il manque des blocs à cette tentative ; choisissez-en une autre.</translation>
    </message>
    <message>
      <source>That is not LiteLLM’s table of prices; the catalogue stays as it is.</source>
      <translation>Ce n’est pas la table de prix de LiteLLM ; le catalogue reste tel quel.</translation>
    </message>
    <message>
      <source>That is not the passphrase of the store; give the right one.</source>
      <translation>Ce n’est pas la phrase secrète du dépôt ; indiquez la bonne.</translation>
    </message>
    <message>
      <source>The API key for %1 holds a space, a line break or another character that no key has; copy it again into the window or into %2.</source>
      <translation>La clé d’API de %1 contient une espace, un saut de ligne ou un autre caractère qu’aucune clé ne comporte ; recopiez-la dans la fenêtre ou dans %2.</translation>
    </message>
    <message>
      <source>The Host header does not name this server; call it by its address.</source>
      <translation>L’en-tête Host ne désigne pas ce serveur ; appelez-le par son adresse.</translation>
    </message>
    <message>
      <source>The account at %1 has no credit or quota left (%2); add some or wait for it, then resume.</source>
      <translation>Le compte chez %1 n’a plus de crédit ou de quota (%2) ; rechargez-le ou patientez, puis reprenez.</translation>
    </message>
    <message>
      <source>The address to listen on. Any but loopback needs CHUNKWRIGHT_SERVE_TOKEN.</source>
      <translation>L’adresse d’écoute. Hors boucle locale, CHUNKWRIGHT_SERVE_TOKEN est requis.</translation>
    </message>
    <message>
      <source>The answer</source>
      <translation>La réponse</translation>
    </message>
    <message>
      <source>The answer cites %1, from which it had no note.</source>
      <translation>La réponse cite %1, dont elle n’avait aucune note.</translation>
    </message>
    <message>
      <source>The answer does not fit the fields: %1.</source>
      <translation>La réponse ne correspond pas aux champs : %1.</translation>
    </message>
    <message>
      <source>The answer does not follow on from the one before as its source does.</source>
      <translation>La réponse ne s’enchaîne pas avec la précédente comme le fait sa source.</translation>
    </message>
    <message>
      <source>The answer for “%1” gives %2 another sign.</source>
      <translation>La réponse pour « %1 » change le signe de %2.</translation>
    </message>
    <message>
      <source>The answer for “%1” has another month for %2.</source>
      <translation>La réponse pour « %1 » donne un autre mois pour %2.</translation>
    </message>
    <message>
      <source>The answer for “%1” lacks numbers of its source: %2.</source>
      <translation>Il manque à la réponse pour « %1 » des nombres de sa source : %2.</translation>
    </message>
    <message>
      <source>The answer for “%1” seems to be in %2.</source>
      <translation>La réponse pour « %1 » semble être dans une autre langue : %2.</translation>
    </message>
    <message>
      <source>The answer gives values of one record for another.</source>
      <translation>La réponse donne les valeurs d’un enregistrement pour un autre.</translation>
    </message>
    <message>
      <source>The answer has %1% of the length that was asked for.</source>
      <translation>La réponse fait %1 % de la longueur demandée.</translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln line(s), where its source has %1.</source>
      <translation>
        <numerusform>La réponse a %Ln ligne, alors que sa source en a %1.</numerusform>
        <numerusform>La réponse a %Ln lignes, alors que sa source en a %1.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The answer has %Ln record(s), where the table has %1 for this text.</source>
      <translation>
        <numerusform>La réponse a %Ln enregistrement, alors que le tableau en a %1 pour ce texte.</numerusform>
        <numerusform>La réponse a %Ln enregistrements, alors que le tableau en a %1 pour ce texte.</numerusform>
      </translation>
    </message>
    <message>
      <source>The answer has lost or moved speakers or times: %1.</source>
      <translation>La réponse a perdu ou déplacé des locuteurs ou des minutages : %1.</translation>
    </message>
    <message>
      <source>The answer is %1% as long as its source.</source>
      <translation>La réponse fait %1 % de la longueur de sa source.</translation>
    </message>
    <message>
      <source>The answer is empty.</source>
      <translation>La réponse est vide.</translation>
    </message>
    <message>
      <source>The answer is larger than the broker’s limit of %1 bytes a message; raise max_payload there, or lower chunking.size.</source>
      <translation>La réponse dépasse la limite du broker, %1 octets par message ; augmentez-y max_payload, ou réduisez chunking.size.</translation>
    </message>
    <message>
      <source>The answer is longer than quality.max_output_length, which is %1 characters.</source>
      <translation>La réponse dépasse quality.max_output_length, soit %1 caractères.</translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln more chunk(s).</source>
      <translation>
        <numerusform>La réponse manque pour %Ln autre segment.</numerusform>
        <numerusform>La réponse manque pour %Ln autres segments.</numerusform>
      </translation>
    </message>
    <message>
      <source>The answer is only %1% as long as its source.</source>
      <translation>La réponse ne fait que %1 % de la longueur de sa source.</translation>
    </message>
    <message>
      <source>The answer lacks the glossary’s %1.</source>
      <translation>La réponse ne suit pas le glossaire : il manque %1.</translation>
    </message>
    <message>
      <source>The answer reads like an error message: “%1”</source>
      <translation>La réponse ressemble à un message d’erreur : « %1 »</translation>
    </message>
    <message>
      <source>The answer repeats a part of the prompt.</source>
      <translation>La réponse répète une partie du prompt.</translation>
    </message>
    <message>
      <source>The answer repeats itself where the source does not.</source>
      <translation>La réponse se répète, contrairement à la source.</translation>
    </message>
    <message>
      <source>The answer seems to have more than its source in “%1”.</source>
      <translation>La réponse semble en dire plus que sa source dans « %1 ».</translation>
    </message>
    <message>
      <source>The answer stops in the middle of a sentence, before the end of its source.</source>
      <translation>La réponse s’arrête au milieu d’une phrase, avant la fin de sa source.</translation>
    </message>
    <message>
      <source>The answer was cut off at the output limit.</source>
      <translation>La réponse a été tronquée à la limite de sortie.</translation>
    </message>
    <message>
      <source>The answer was cut off at “%1”; check whether a space belongs there.</source>
      <translation>La réponse a été coupée à « %1 » ; vérifiez s’il faut une espace à cet endroit.</translation>
    </message>
    <message>
      <source>The answer “%1” is not valid JSON: %2.</source>
      <translation>La réponse « %1 » n’est pas du JSON valide : %2.</translation>
    </message>
    <message>
      <source>The answer “%1” is shorter than quality.min_output_length.</source>
      <translation>La réponse « %1 » est plus courte que quality.min_output_length.</translation>
    </message>
    <message>
      <source>The answer “%1” is unlike its source, so the original was kept.</source>
      <translation>La réponse « %1 » ne ressemble pas à sa source ; l’original a donc été conservé.</translation>
    </message>
    <message>
      <source>The batch at %1 expired before this request’s turn; try again.</source>
      <translation>Le lot chez %1 a expiré avant le tour de cette requête ; réessayez.</translation>
    </message>
    <message>
      <source>The batch did not reach the provider; try again.</source>
      <translation>Le lot n’est pas parvenu au fournisseur ; réessayez.</translation>
    </message>
    <message>
      <source>The batch has ended, but not all of its answers can be read; resume later, or cancel it to keep those that can.</source>
      <translation>Le lot est terminé, mais ses réponses ne sont pas toutes lisibles ; reprenez plus tard, ou annulez-le pour garder celles qui le sont.</translation>
    </message>
    <message>
      <source>The batch was cancelled.</source>
      <translation>Le lot a été annulé.</translation>
    </message>
    <message>
      <source>The batch was not taken. %1</source>
      <translation>Le lot n’a pas été accepté. %1</translation>
    </message>
    <message>
      <source>The block “%1” came back empty, so the original was kept.</source>
      <translation>Le bloc « %1 » est revenu vide ; l’original a donc été conservé.</translation>
    </message>
    <message>
      <source>The block “%1” did not come back under its marker.</source>
      <translation>Le bloc « %1 » n’est pas revenu sous son marqueur.</translation>
    </message>
    <message>
      <source>The body did not arrive whole; send it again.</source>
      <translation>Le corps n’est pas arrivé en entier ; renvoyez-le.</translation>
    </message>
    <message>
      <source>The body has more than %1 bytes; shorten it, or raise server.max_body_bytes.</source>
      <translation>Le corps dépasse %1 octets ; raccourcissez-le, ou augmentez server.max_body_bytes.</translation>
    </message>
    <message>
      <source>The body is a form; send JSON.</source>
      <translation>Le corps est un formulaire ; envoyez du JSON.</translation>
    </message>
    <message>
      <source>The body is not valid JSON: %1.</source>
      <translation>Le corps n’est pas du JSON valide : %1.</translation>
    </message>
    <message>
      <source>The book’s part “%1” is not text, and was not read.</source>
      <translation>La partie « %1 » du livre n’est pas du texte et n’a pas été lue.</translation>
    </message>
    <message>
      <source>The broker at %1 cannot keep the queue (%2); check its JetStream settings.</source>
      <translation>Le broker à %1 ne peut pas tenir la file (%2) ; vérifiez ses réglages JetStream.</translation>
    </message>
    <message>
      <source>The broker at %1 forbids a subject (%2); permit this user “chunkwright.&gt;” and “$JS.&gt;”.</source>
      <translation>Le broker à %1 interdit un sujet (%2) ; autorisez « chunkwright.&gt; » et « $JS.&gt; » à cet utilisateur.</translation>
    </message>
    <message>
      <source>The broker at %1 has no JetStream; start it as “nats-server -js”.</source>
      <translation>Le broker à %1 n’a pas JetStream ; lancez-le avec « nats-server -js ».</translation>
    </message>
    <message>
      <source>The broker at %1 offers no TLS; turn it on there.</source>
      <translation>Le broker à %1 ne propose pas TLS ; activez-le sur celui-ci.</translation>
    </message>
    <message>
      <source>The broker at %1 refused the credentials; set CHUNKWRIGHT_QUEUE_USER and CHUNKWRIGHT_QUEUE_PASSWORD, CHUNKWRIGHT_QUEUE_TOKEN, or execution.broker.credentials_file.</source>
      <translation>Le broker à %1 a refusé les identifiants ; définissez CHUNKWRIGHT_QUEUE_USER et CHUNKWRIGHT_QUEUE_PASSWORD, CHUNKWRIGHT_QUEUE_TOKEN, ou execution.broker.credentials_file.</translation>
    </message>
    <message>
      <source>The broker has been away for %1: %2</source>
      <translation>Le broker est absent depuis %1 : %2</translation>
    </message>
    <message>
      <source>The broker is back.</source>
      <translation>Le broker est de retour.</translation>
    </message>
    <message>
      <source>The budget of %1 is reached, as up to %2 is spent and the next request could cost %3; raise budget.max_cost_usd and resume.</source>
      <translation>Le budget de %1 est atteint, car les dépenses vont jusqu’à %2 et la prochaine requête pourrait coûter %3 ; augmentez budget.max_cost_usd et reprenez.</translation>
    </message>
    <message>
      <source>The cheapest that is not measurably worse than the best: %1</source>
      <translation>Le moins cher qui ne soit pas mesurablement pire que le meilleur : %1</translation>
    </message>
    <message>
      <source>The chunk size is too small for the character U+%1, which takes %2 tokens; raise chunking.size.</source>
      <translation>La taille des segments est trop petite pour le caractère U+%1, qui occupe %2 jetons ; augmentez chunking.size.</translation>
    </message>
    <message>
      <source>The chunk size leaves no room for any text; raise chunking.size.</source>
      <translation>La taille des segments ne laisse aucune place au texte ; augmentez chunking.size.</translation>
    </message>
    <message>
      <source>The chunk with what was missed came in place %1.</source>
      <translation>Le segment contenant ce qui manque est arrivé au rang %1.</translation>
    </message>
    <message>
      <source>The chunk would be over the limit; end it earlier, or raise the size.</source>
      <translation>Le segment dépasserait la limite ; terminez-le plus tôt, ou augmentez la taille.</translation>
    </message>
    <message>
      <source>The comments of reviewers stay in their own words.</source>
      <translation>Les commentaires des relecteurs gardent leurs propres mots.</translation>
    </message>
    <message>
      <source>The connection to the broker at %1 broke.</source>
      <translation>La connexion au broker à %1 a été coupée.</translation>
    </message>
    <message>
      <source>The connection “%1” does not go with the provider “%2”; reset model.connection or model.provider.</source>
      <translation>La connexion « %1 » ne va pas avec le fournisseur « %2 » ; réinitialisez model.connection ou model.provider.</translation>
    </message>
    <message>
      <source>The correction of “%1” adds or takes away a negation.</source>
      <translation>La correction de « %1 » ajoute ou retire une négation.</translation>
    </message>
    <message>
      <source>The correction of “%1” changes what must or may be done.</source>
      <translation>La correction de « %1 » change ce qui doit ou peut être fait.</translation>
    </message>
    <message>
      <source>The correction of “%1” has lost the name “%2”.</source>
      <translation>La correction de « %1 » a perdu le nom « %2 ».</translation>
    </message>
    <message>
      <source>The data behind a chart keeps its old labels, which come back if that data is edited.</source>
      <translation>Les données d’un graphique gardent leurs anciens libellés, qui reviennent si ces données sont modifiées.</translation>
    </message>
    <message>
      <source>The disk that holds the store “%1” is full; free some space, then resume.</source>
      <translation>Le disque du dépôt « %1 » est plein ; libérez de l’espace, puis reprenez.</translation>
    </message>
    <message>
      <source>The document gives different values for %1.</source>
      <translation>Le document donne des valeurs différentes pour %1.</translation>
    </message>
    <message>
      <source>The document has tracked changes. Its translation has them all accepted.</source>
      <translation>Le document a des modifications suivies. Dans sa traduction, elles sont toutes acceptées.</translation>
    </message>
    <message>
      <source>The documents have no words to ask about.</source>
      <translation>Les documents n’ont aucun mot sur lequel poser une question.</translation>
    </message>
    <message>
      <source>The download does not have the hub’s checksum, and was deleted; try again.</source>
      <translation>Le téléchargement n’a pas la somme de contrôle annoncée et a été supprimé ; réessayez.</translation>
    </message>
    <message>
      <source>The download is paused.</source>
      <translation>Le téléchargement est en pause.</translation>
    </message>
    <message>
      <source>The earlier answer was kept: %1</source>
      <translation>La réponse précédente a été conservée : %1</translation>
    </message>
    <message>
      <source>The embedding model. If empty, the catalogue’s default for a hosted service.</source>
      <translation>Le modèle de plongement. Si vide, celui du catalogue pour un service hébergé.</translation>
    </message>
    <message numerus="yes">
      <source>The exported report lists %Ln more.</source>
      <translation>
        <numerusform>Le rapport exporté en liste %Ln autre.</numerusform>
        <numerusform>Le rapport exporté en liste %Ln autres.</numerusform>
      </translation>
    </message>
    <message>
      <source>The field in which a server that is compatible with OpenAI takes the output limit.</source>
      <translation>Le champ dans lequel un serveur compatible avec OpenAI attend la limite de sortie.</translation>
    </message>
    <message>
      <source>The file could not be packed; export it in another format.</source>
      <translation>Impossible de compresser le fichier ; exportez-le dans un autre format.</translation>
    </message>
    <message>
      <source>The file is cut off in the times of its last cue.</source>
      <translation>Le fichier est tronqué dans le minutage de son dernier sous-titre.</translation>
    </message>
    <message>
      <source>The folder “%1” could not be made; choose another place.</source>
      <translation>Impossible de créer le dossier « %1 » ; choisissez un autre emplacement.</translation>
    </message>
    <message>
      <source>The folder “%1” could not be made; set storage.base_path to a writable place.</source>
      <translation>Impossible de créer le dossier « %1 » ; indiquez dans storage.base_path un emplacement accessible en écriture.</translation>
    </message>
    <message>
      <source>The folder “%1” is not empty; choose a new or empty one.</source>
      <translation>Le dossier « %1 » n’est pas vide ; choisissez un dossier nouveau ou vide.</translation>
    </message>
    <message>
      <source>The format of results that go to a folder. The usual one is that of the source for a rewrite, and otherwise Markdown.</source>
      <translation>Le format des résultats écrits dans un dossier. Le format habituel est celui de la source pour une réécriture, sinon Markdown.</translation>
    </message>
    <message>
      <source>The glossary does not say which of the languages it is for; head each column with its language.</source>
      <translation>Le glossaire ne dit pas à laquelle des langues il s’applique ; mettez sa langue en tête de chaque colonne.</translation>
    </message>
    <message>
      <source>The glossary has both “%2” and “%3” for “%1”; give each a note that says when it applies, or write “%2/%3” to allow either.</source>
      <translation>Le glossaire donne à la fois « %2 » et « %3 » pour « %1 » ; ajoutez à chacun une note qui dit quand il s’applique, ou écrivez « %2/%3 » pour permettre les deux.</translation>
    </message>
    <message>
      <source>The glossary has no term for %1; add a column for it, or leave the glossary out.</source>
      <translation>Le glossaire n’a aucun terme pour %1 ; ajoutez une colonne pour cette langue, ou omettez le glossaire.</translation>
    </message>
    <message>
      <source>The headers of the columns of a CSV table that are translated or proofread, with commas between them.</source>
      <translation>Les en-têtes des colonnes d’un tableau CSV à traduire ou à corriger, séparés par des virgules.</translation>
    </message>
    <message>
      <source>The key for %1</source>
      <translation>La clé de %1</translation>
    </message>
    <message>
      <source>The kinds of boundary to cut at, best first.</source>
      <translation>Les types de frontière où couper, par ordre de préférence.</translation>
    </message>
    <message>
      <source>The language of “%1” could not be told; name it with --language.</source>
      <translation>La langue de « %1 » n’a pas pu être reconnue ; indiquez-la avec --language.</translation>
    </message>
    <message>
      <source>The language to write the result in.</source>
      <translation>La langue dans laquelle écrire le résultat.</translation>
    </message>
    <message>
      <source>The language to write the result in. A translation can have several.</source>
      <translation>La langue du résultat. Une traduction peut en avoir plusieurs.</translation>
    </message>
    <message>
      <source>The last batch was not taken. %1</source>
      <translation>Le dernier lot n’a pas été accepté. %1</translation>
    </message>
    <message>
      <source>The last chunk has no next one; select the chunk before it.</source>
      <translation>Le dernier segment n’a pas de suivant ; sélectionnez le précédent.</translation>
    </message>
    <message>
      <source>The least important events that are logged.</source>
      <translation>Le niveau minimal des événements consignés au journal.</translation>
    </message>
    <message>
      <source>The length of a summary or an answer.</source>
      <translation>La longueur d’un résumé ou d’une réponse.</translation>
    </message>
    <message>
      <source>The length was lowered to %1 words to fit the model.</source>
      <translation>La longueur a été ramenée à %1 mots pour convenir au modèle.</translation>
    </message>
    <message>
      <source>The library for PDF files could not be loaded (%1); install the program again.</source>
      <translation>La bibliothèque des fichiers PDF n’a pas pu être chargée (%1) ; réinstallez le programme.</translation>
    </message>
    <message>
      <source>The longest wait between attempts, unless the provider asks for more.</source>
      <translation>L’attente maximale entre deux tentatives, sauf si le fournisseur en demande une plus longue.</translation>
    </message>
    <message>
      <source>The memory has no translation into %1.</source>
      <translation>La mémoire n’a aucune traduction pour %1.</translation>
    </message>
    <message>
      <source>The memory needs a file; name it with -o, such as -o memory.tmx.</source>
      <translation>La mémoire a besoin d’un fichier ; indiquez-le avec -o, par exemple -o memory.tmx.</translation>
    </message>
    <message>
      <source>The model at %1 stopped before it had finished (%2); try again.</source>
      <translation>Le modèle sur %1 s’est arrêté avant d’avoir fini (%2) ; réessayez.</translation>
    </message>
    <message>
      <source>The model catalogue “%1” cannot be used (%2); correct or remove it.</source>
      <translation>Le catalogue de modèles « %1 » est inutilisable (%2) ; corrigez-le ou supprimez-le.</translation>
    </message>
    <message>
      <source>The model could not be fetched from %1 (%2); try again, and the download goes on where it stopped.</source>
      <translation>Le modèle n’a pas pu être obtenu de %1 (%2) ; réessayez, et le téléchargement reprendra où il s’est arrêté.</translation>
    </message>
    <message>
      <source>The model declined: “%1”</source>
      <translation>Le modèle a refusé : « %1 »</translation>
    </message>
    <message>
      <source>The model is not downloaded yet; get it under “Connect a model”, or with “chunkwright-cli download”.</source>
      <translation>Le modèle n’est pas encore téléchargé ; obtenez-le sous « Connecter un modèle » ou avec « chunkwright-cli download ».</translation>
    </message>
    <message>
      <source>The model needs %1 more in “%2”, where %3 are free; make room and try again.</source>
      <translation>Le modèle demande encore %1 dans « %2 », où %3 sont libres ; faites de la place et réessayez.</translation>
    </message>
    <message numerus="yes">
      <source>The model planned %Ln section(s), of which long_answer.max_chunks keeps %1.</source>
      <translation>
        <numerusform>Le modèle a prévu %Ln section ; long_answer.max_chunks en garde %1.</numerusform>
        <numerusform>Le modèle a prévu %Ln sections ; long_answer.max_chunks en garde %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>The model says that it left some of the answer out: “%1”.</source>
      <translation>Le modèle dit avoir omis une partie de la réponse : « %1 ».</translation>
    </message>
    <message>
      <source>The model “%1” cannot be read (%2).</source>
      <translation>Le modèle « %1 » est illisible (%2).</translation>
    </message>
    <message>
      <source>The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; set embedding.price.input.</source>
      <translation>Le modèle « %1 » n’a pas de prix, donc budget.max_cost_usd ne peut être tenu ; définissez embedding.price.input.</translation>
    </message>
    <message>
      <source>The model “%1” is unpriced, so budget.max_cost_usd cannot be kept; set model.price.input and model.price.output.</source>
      <translation>Le modèle « %1 » est sans tarif, budget.max_cost_usd ne peut donc pas être respecté ; définissez model.price.input et model.price.output.</translation>
    </message>
    <message>
      <source>The model’s name, as its provider spells it, or a GGUF file for “local”. If empty, the provider’s usual one.</source>
      <translation>Le nom du modèle tel que l’écrit son fournisseur, ou un fichier GGUF pour « local ». S’il est vide, le modèle habituel du fournisseur.</translation>
    </message>
    <message>
      <source>The model’s reasoning was taken out of the answer.</source>
      <translation>Le raisonnement du modèle a été retiré de la réponse.</translation>
    </message>
    <message>
      <source>The model’s remark “%1” was taken out of the answer.</source>
      <translation>La remarque du modèle « %1 » a été retirée de la réponse.</translation>
    </message>
    <message>
      <source>The model’s remarks round the text were taken out of the answer.</source>
      <translation>Les remarques du modèle autour du texte ont été retirées de la réponse.</translation>
    </message>
    <message>
      <source>The most overlap that the semantic strategy gives to the parts of a split paragraph.</source>
      <translation>Le chevauchement maximal que la stratégie sémantique donne aux parties d’un paragraphe scindé.</translation>
    </message>
    <message>
      <source>The most requests that are under way together.</source>
      <translation>Le nombre maximal de requêtes en cours en même temps.</translation>
    </message>
    <message>
      <source>The most requests that start in any minute.</source>
      <translation>Le nombre maximal de requêtes lancées en une minute.</translation>
    </message>
    <message>
      <source>The most sections that the model may plan. You can add more to its outline.</source>
      <translation>Le nombre maximal de sections que le modèle peut prévoir. Vous pouvez en ajouter à son plan.</translation>
    </message>
    <message>
      <source>The most that a chunk holds, overlap included. It is lowered where the model needs that.</source>
      <translation>Le contenu maximal d’un segment, chevauchement compris. La taille est réduite si le modèle l’exige.</translation>
    </message>
    <message>
      <source>The most that the model takes in one request, prompt and answer together.</source>
      <translation>Le maximum que le modèle accepte en une requête, prompt et réponse réunis.</translation>
    </message>
    <message>
      <source>The most that the model writes in one answer.</source>
      <translation>Le maximum que le modèle écrit en une réponse.</translation>
    </message>
    <message>
      <source>The most tokens, of prompts and answers together, in any minute.</source>
      <translation>Le nombre maximal de jetons en une minute, prompts et réponses réunis.</translation>
    </message>
    <message>
      <source>The notes did not get short enough to merge, so they stand one after another; try another model or smaller chunks.</source>
      <translation>Les notes sont restées trop longues pour être fusionnées et sont donc mises bout à bout ; essayez un autre modèle ou des segments plus petits.</translation>
    </message>
    <message>
      <source>The notes have not been merged.</source>
      <translation>Les notes n’ont pas été fusionnées.</translation>
    </message>
    <message>
      <source>The offline summariser cannot follow your instruction.</source>
      <translation>Le résumeur hors ligne ne peut pas suivre votre instruction.</translation>
    </message>
    <message>
      <source>The offline summariser is not a language model and can only pick sentences for a summary; connect a model by setting model.provider and model.name.</source>
      <translation>Le résumeur hors ligne n’est pas un modèle de langage et ne sait que choisir des phrases pour un résumé ; connectez un modèle en définissant model.provider et model.name.</translation>
    </message>
    <message>
      <source>The offline summariser is not a language model: it picks sentences from the document.</source>
      <translation>Le résumeur hors ligne n’est pas un modèle de langage : il choisit des phrases dans le document.</translation>
    </message>
    <message>
      <source>The outline</source>
      <translation>Le plan</translation>
    </message>
    <message>
      <source>The outline is empty; give each section a line.</source>
      <translation>Le plan est vide ; écrivez une ligne par section.</translation>
    </message>
    <message>
      <source>The outline is ready; change it if you like, and then write the sections.</source>
      <translation>Le plan est prêt ; modifiez-le au besoin, puis rédigez les sections.</translation>
    </message>
    <message>
      <source>The output limit of each request. A section that reaches it is continued.</source>
      <translation>La limite de sortie de chaque requête. Une section qui l’atteint est poursuivie.</translation>
    </message>
    <message>
      <source>The output limit of the request for the outline.</source>
      <translation>La limite de sortie de la requête du plan.</translation>
    </message>
    <message>
      <source>The overlap was not found in the answer, so its start may repeat the chunk before.</source>
      <translation>Le chevauchement est introuvable dans la réponse ; son début peut donc répéter le segment précédent.</translation>
    </message>
    <message>
      <source>The pages of “%1” cannot be changed (%2); choose the reflowed layout, or another format.</source>
      <translation>Les pages de « %1 » ne peuvent pas être modifiées (%2) ; choisissez la disposition recomposée ou un autre format.</translation>
    </message>
    <message>
      <source>The paragraph “%1” is missing from the answer.</source>
      <translation>Le paragraphe « %1 » manque dans la réponse.</translation>
    </message>
    <message>
      <source>The paragraph “%1” is missing, or was run into the one before.</source>
      <translation>Le paragraphe « %1 » manque, ou a été accolé au précédent.</translation>
    </message>
    <message>
      <source>The paragraph “%1” repeats section %2.</source>
      <translation>Le paragraphe « %1 » répète la section %2.</translation>
    </message>
    <message>
      <source>The paragraph “%1” seems to be missing.</source>
      <translation>Le paragraphe « %1 » semble manquer.</translation>
    </message>
    <message>
      <source>The paragraph “%1” seems to have no source.</source>
      <translation>Le paragraphe « %1 » semble ne pas avoir de source.</translation>
    </message>
    <message>
      <source>The password is wrong; try another.</source>
      <translation>Le mot de passe est incorrect ; essayez-en un autre.</translation>
    </message>
    <message>
      <source>The port to listen on. 0 takes any that is free.</source>
      <translation>Le port d’écoute. 0 prend n’importe quel port libre.</translation>
    </message>
    <message>
      <source>The preset “%1” could not be deleted (%2); check the folder “%3”.</source>
      <translation>Impossible de supprimer le préréglage « %1 » (%2) ; vérifiez le dossier « %3 ».</translation>
    </message>
    <message>
      <source>The price of the answer, reasoning included.</source>
      <translation>Le tarif de la réponse, raisonnement compris.</translation>
    </message>
    <message>
      <source>The price of the prompt.</source>
      <translation>Le tarif du prompt.</translation>
    </message>
    <message>
      <source>The price of the text.</source>
      <translation>Le prix du texte.</translation>
    </message>
    <message>
      <source>The prices are another seller’s; set model.price.input and model.price.output if %1 charges differently.</source>
      <translation>Les tarifs sont ceux d’un autre vendeur ; définissez model.price.input et model.price.output si %1 facture autrement.</translation>
    </message>
    <message>
      <source>The prices are up to date.</source>
      <translation>Les prix sont à jour.</translation>
    </message>
    <message>
      <source>The prices could not be fetched from %1 (%2); try again later.</source>
      <translation>Les prix n’ont pas pu être obtenus de %1 (%2) ; réessayez plus tard.</translation>
    </message>
    <message>
      <source>The prices date from %1; check them with the provider.</source>
      <translation>Les tarifs datent du %1 ; vérifiez-les auprès du fournisseur.</translation>
    </message>
    <message>
      <source>The program ended in the middle of the run; resume it to go on.</source>
      <translation>Le programme s’est arrêté en pleine exécution ; reprenez-la pour continuer.</translation>
    </message>
    <message>
      <source>The program ended while this request was under way.</source>
      <translation>Le programme s’est arrêté pendant cette requête.</translation>
    </message>
    <message>
      <source>The prompt is too long for the model at %1 (%2); lower chunking.size or set model.context_window.</source>
      <translation>Le prompt est trop long pour le modèle sur %1 (%2) ; réduisez chunking.size ou définissez model.context_window.</translation>
    </message>
    <message>
      <source>The prompt leaves no room for text in %1; shorten the instruction or raise that limit.</source>
      <translation>Le prompt ne laisse aucune place au texte dans %1 ; raccourcissez l’instruction ou augmentez cette limite.</translation>
    </message>
    <message>
      <source>The prompt leaves the model no room to answer; shorten the instruction or choose a model with a larger context window.</source>
      <translation>Le prompt ne laisse pas au modèle la place de répondre ; raccourcissez l’instruction ou choisissez un modèle dont la fenêtre de contexte est plus grande.</translation>
    </message>
    <message>
      <source>The prompt’s tag %1 was taken out of the answer.</source>
      <translation>La balise %1 du prompt a été retirée de la réponse.</translation>
    </message>
    <message>
      <source>The protocol to speak.</source>
      <translation>Le protocole à employer.</translation>
    </message>
    <message>
      <source>The protocol to speak. “local” runs a model on this computer, “offline” picks sentences and is not a language model, and “echo” is a dry run.</source>
      <translation>Le protocole. « local » exécute un modèle sur cet ordinateur, « offline » choisit des phrases et n’est pas un modèle de langage, et « echo » est un essai à blanc.</translation>
    </message>
    <message>
      <source>The provider asks for a wait of %1; resume after that.</source>
      <translation>Le fournisseur demande d’attendre %1 ; reprenez ensuite.</translation>
    </message>
    <message>
      <source>The provider does not know the batch; resume with the key that sent it, or cancel it.</source>
      <translation>Le fournisseur ne connaît pas ce lot ; reprenez avec la clé qui l’a envoyé, ou annulez-le.</translation>
    </message>
    <message>
      <source>The provider has been failing for %1: %2</source>
      <translation>Le fournisseur est en échec depuis %1 : %2</translation>
    </message>
    <message>
      <source>The provider is back</source>
      <translation>Le fournisseur est de retour</translation>
    </message>
    <message>
      <source>The provider keeps failing; pausing for %1</source>
      <translation>Le fournisseur échoue toujours ; pause de %1</translation>
    </message>
    <message>
      <source>The provider no longer has the batch; try again.</source>
      <translation>Le fournisseur n’a plus ce lot ; réessayez.</translation>
    </message>
    <message>
      <source>The provider refused this text (%1); try another model.</source>
      <translation>Le fournisseur a refusé ce texte (%1) ; essayez un autre modèle.</translation>
    </message>
    <message>
      <source>The provider refused this text; try another model.</source>
      <translation>Le fournisseur a refusé ce texte ; essayez un autre modèle.</translation>
    </message>
    <message>
      <source>The rate limit of %1 was reached (%2); wait, or lower execution.max_parallel_chunks.</source>
      <translation>La limite de débit de %1 est atteinte (%2) ; patientez, ou réduisez execution.max_parallel_chunks.</translation>
    </message>
    <message>
      <source>The reply from %1 broke off before its end; try again.</source>
      <translation>La réponse de %1 s’est interrompue avant la fin ; réessayez.</translation>
    </message>
    <message>
      <source>The reply from %1 grew past %2; use smaller chunks, or raise limits.max_reply_bytes.</source>
      <translation>La réponse de %1 a dépassé %2 ; utilisez des segments plus petits, ou augmentez limits.max_reply_bytes.</translation>
    </message>
    <message>
      <source>The reply from %1 is not in the “%2” protocol; check model.base_url and model.provider.</source>
      <translation>La réponse de %1 ne suit pas le protocole « %2 » ; vérifiez model.base_url et model.provider.</translation>
    </message>
    <message>
      <source>The report would replace the result; give them different names.</source>
      <translation>Le rapport remplacerait le résultat ; donnez-leur des noms différents.</translation>
    </message>
    <message>
      <source>The request has %1 tokens, and the model takes %2 at most; shorten it.</source>
      <translation>La requête compte %1 jetons, et le modèle en accepte au plus %2 ; raccourcissez-la.</translation>
    </message>
    <message>
      <source>The request is empty; say what is to be written.</source>
      <translation>La demande est vide ; indiquez ce qu’il faut rédiger.</translation>
    </message>
    <message>
      <source>The request is larger than the broker’s limit of %1 bytes a message; raise max_payload there, or lower chunking.size.</source>
      <translation>La requête dépasse la limite du broker, %1 octets par message ; augmentez-y max_payload, ou réduisez chunking.size.</translation>
    </message>
    <message>
      <source>The request scores %1 (%2), which is below %3, so it gets one plain answer.</source>
      <translation>La demande obtient un score de %1 (%2), inférieur à %3 ; elle reçoit donc une réponse simple.</translation>
    </message>
    <message>
      <source>The request scores %1 (%2), which reaches %3, so it gets an outline.</source>
      <translation>La demande obtient un score de %1 (%2), qui atteint %3 ; elle reçoit donc un plan.</translation>
    </message>
    <message>
      <source>The request timed out, as %1 sent no answer for %2; try again, or raise execution.timeout_ms.</source>
      <translation>La requête a expiré, car %1 n’a rien envoyé pendant %2 ; réessayez, ou augmentez execution.timeout_ms.</translation>
    </message>
    <message>
      <source>The request was cancelled.</source>
      <translation>La requête a été annulée.</translation>
    </message>
    <message>
      <source>The request was not sent.</source>
      <translation>La requête n’a pas été envoyée.</translation>
    </message>
    <message>
      <source>The requests of a worker that gives no sign of life for this long go to another. A worker whose model is slow still gives signs.</source>
      <translation>Les requêtes d’un worker qui ne donne pas signe de vie pendant ce temps passent à un autre. Un worker dont le modèle est lent donne toujours signe de vie.</translation>
    </message>
    <message>
      <source>The result alone</source>
      <translation>Le résultat seul</translation>
    </message>
    <message numerus="yes">
      <source>The result has gaps, as %Ln file(s) could not be read in full; mend or leave out what was not read, and run again.</source>
      <translation>
        <numerusform>Le résultat a des lacunes, car %Ln fichier n’a pas pu être lu en entier ; corrigez ou excluez ce qui n’a pas été lu, puis relancez.</numerusform>
        <numerusform>Le résultat a des lacunes, car %Ln fichiers n’ont pas pu être lus en entier ; corrigez ou excluez ce qui n’a pas été lu, puis relancez.</numerusform>
      </translation>
    </message>
    <message>
      <source>The result in %1 has gaps, which are marked.</source>
      <translation>Le résultat pour %1 a des lacunes, qui sont signalées.</translation>
    </message>
    <message>
      <source>The result of “%1” cannot be written as .%2; end the name in .txt, .md, .html, .docx, .pdf or .json.</source>
      <translation>Le résultat de « %1 » ne peut pas être écrit en .%2 ; terminez le nom par .txt, .md, .html, .docx, .pdf ou .json.</translation>
    </message>
    <message>
      <source>The result of “%1” is “%2”, as its own name was taken.</source>
      <translation>Le résultat de « %1 » s’appelle « %2 », car son nom était déjà pris.</translation>
    </message>
    <message>
      <source>The result repeats itself much more than the source does.</source>
      <translation>Le résultat se répète bien plus que la source.</translation>
    </message>
    <message>
      <source>The result was saved as UTF-8, since some of its characters cannot be written in %1.</source>
      <translation>Le résultat a été enregistré en UTF-8, car certains de ses caractères ne peuvent pas s’écrire en %1.</translation>
    </message>
    <message>
      <source>The results of the batch at %1 lack this request; try again.</source>
      <translation>Cette requête manque dans les résultats du lot chez %1 ; réessayez.</translation>
    </message>
    <message>
      <source>The reviewer has changed a number.</source>
      <translation>La relecture a modifié un nombre.</translation>
    </message>
    <message>
      <source>The reviewer has left this empty.</source>
      <translation>La relecture a laissé ceci vide.</translation>
    </message>
    <message>
      <source>The reviewer says: %1</source>
      <translation>Le relecteur dit : %1</translation>
    </message>
    <message>
      <source>The run was cancelled; its answers so far are kept.</source>
      <translation>L’exécution a été annulée ; les réponses déjà reçues sont conservées.</translation>
    </message>
    <message>
      <source>The run’s model</source>
      <translation>Modèle de l’exécution</translation>
    </message>
    <message>
      <source>The same with fewer mistakes, at half the speed</source>
      <translation>La même chose avec moins d’erreurs, deux fois plus lent</translation>
    </message>
    <message>
      <source>The score from which a request gets an outline.</source>
      <translation>Le score à partir duquel une demande reçoit un plan.</translation>
    </message>
    <message>
      <source>The search found nothing in: %1.</source>
      <translation>La recherche n’a rien trouvé dans : %1.</translation>
    </message>
    <message>
      <source>The search found nothing on this.</source>
      <translation>La recherche n’a rien trouvé à ce sujet.</translation>
    </message>
    <message>
      <source>The second reading gave no list of errors: “%1”</source>
      <translation>La relecture n’a pas donné de liste d’erreurs : « %1 »</translation>
    </message>
    <message>
      <source>The semantic strategy splits a longer paragraph, even if it would fit in a chunk.</source>
      <translation>La stratégie sémantique scinde un paragraphe plus long, même s’il tient dans un segment.</translation>
    </message>
    <message>
      <source>The sentence “%1” seems to be missing.</source>
      <translation>La phrase « %1 » semble manquer.</translation>
    </message>
    <message>
      <source>The server does not take the schema, so the prompt alone describes the answer.</source>
      <translation>Le serveur n’accepte pas le schéma ; seul le prompt décrit donc la réponse.</translation>
    </message>
    <message>
      <source>The server has all the requests that it takes at once; try again shortly.</source>
      <translation>Le serveur traite déjà son maximum de requêtes ; réessayez dans un instant.</translation>
    </message>
    <message>
      <source>The server read only %1 of about %2 tokens of the prompt; set model.context_window to its real window.</source>
      <translation>Le serveur n’a lu que %1 jetons du prompt sur environ %2 ; indiquez sa fenêtre réelle dans model.context_window.</translation>
    </message>
    <message>
      <source>The server sent an error in place of an answer: “%1”</source>
      <translation>Le serveur a envoyé une erreur au lieu d’une réponse : « %1 »</translation>
    </message>
    <message>
      <source>The service or local server that makes vectors.</source>
      <translation>Le service ou le serveur local qui fait les vecteurs.</translation>
    </message>
    <message>
      <source>The session has no batch to cancel.</source>
      <translation>La session n’a aucun lot à annuler.</translation>
    </message>
    <message>
      <source>The session has no section “%1”; give a number from its outline.</source>
      <translation>La session n’a pas de section « %1 » ; indiquez un numéro de son plan.</translation>
    </message>
    <message>
      <source>The session is busy; wait until it has finished, or cancel it.</source>
      <translation>La session est occupée ; attendez qu’elle se termine, ou annulez-la.</translation>
    </message>
    <message>
      <source>The session is not complete; resume it, or add --partial for a result with its gaps marked.</source>
      <translation>La session est incomplète ; reprenez-la, ou ajoutez --partial pour un résultat aux lacunes marquées.</translation>
    </message>
    <message>
      <source>The session’s batch would go on and be billed; cancel it with resume --cancel, or delete with --force.</source>
      <translation>Le lot de la session continuerait et serait facturé ; annulez-le avec resume --cancel, ou supprimez avec --force.</translation>
    </message>
    <message>
      <source>The settings for the broker cannot be used (%1); check the files in execution.broker.</source>
      <translation>Les réglages du broker sont inutilisables (%1) ; vérifiez les fichiers de execution.broker.</translation>
    </message>
    <message>
      <source>The share of likely words to choose from. Many reasoning models refuse any value.</source>
      <translation>La part des mots probables parmi lesquels choisir. Beaucoup de modèles de raisonnement refusent toute valeur.</translation>
    </message>
    <message>
      <source>The size was lowered to %1 tokens to fit %2.</source>
      <translation>La taille a été ramenée à %1 jetons pour respecter %2.</translation>
    </message>
    <message>
      <source>The step had changed by the time that the batch came back.</source>
      <translation>L’étape avait changé au retour du lot.</translation>
    </message>
    <message>
      <source>The store cannot be encrypted while a session is running; let it finish first.</source>
      <translation>Le dépôt ne peut pas être chiffré tant qu’une session est en cours ; laissez-la d’abord se terminer.</translation>
    </message>
    <message>
      <source>The store is encrypted, but another program keeps its old pages in use; close that program and try again.</source>
      <translation>Le dépôt est chiffré, mais un autre programme utilise encore ses anciennes pages ; fermez ce programme et réessayez.</translation>
    </message>
    <message>
      <source>The store is encrypted; give its passphrase.</source>
      <translation>Le dépôt est chiffré ; indiquez sa phrase secrète.</translation>
    </message>
    <message>
      <source>The store is not open; check storage.base_path.</source>
      <translation>Le dépôt n’est pas ouvert ; vérifiez storage.base_path.</translation>
    </message>
    <message>
      <source>The store was encrypted while it was open here; open it again.</source>
      <translation>Le dépôt a été chiffré pendant qu’il était ouvert ici ; rouvrez-le.</translation>
    </message>
    <message>
      <source>The store “%1” cannot be used (%2); check its permissions, or set storage.base_path to another folder.</source>
      <translation>Le dépôt « %1 » est inutilisable (%2) ; vérifiez ses droits d’accès, ou indiquez un autre dossier dans storage.base_path.</translation>
    </message>
    <message>
      <source>The store “%1” cannot be written; check its permissions and free some space.</source>
      <translation>Impossible d’écrire dans le dépôt « %1 » ; vérifiez ses droits d’accès et libérez de l’espace.</translation>
    </message>
    <message>
      <source>The store “%1” could not be written, as its disk is full or failing; free some space, then resume.</source>
      <translation>Impossible d’écrire dans le dépôt « %1 », car son disque est plein ou défaillant ; libérez de l’espace, puis reprenez.</translation>
    </message>
    <message>
      <source>The store “%1” holds no session; start one with “run”.</source>
      <translation>Le dépôt « %1 » ne contient aucune session ; lancez-en une avec « run ».</translation>
    </message>
    <message>
      <source>The store “%1” is damaged; restore it from a backup, or set storage.base_path to another folder.</source>
      <translation>Le dépôt « %1 » est endommagé ; restaurez-le depuis une sauvegarde, ou indiquez un autre dossier dans storage.base_path.</translation>
    </message>
    <message>
      <source>The store “%1” was written by a later version of Chunkwright; use that version.</source>
      <translation>Le dépôt « %1 » a été écrit par une version plus récente de Chunkwright ; utilisez cette version.</translation>
    </message>
    <message>
      <source>The stored structure of “%1” is damaged; open the file again.</source>
      <translation>La structure stockée de « %1 » est endommagée ; rouvrez le fichier.</translation>
    </message>
    <message>
      <source>The store’s key could not be made; free some memory and try again.</source>
      <translation>Impossible de créer la clé du dépôt ; libérez de la mémoire et réessayez.</translation>
    </message>
    <message>
      <source>The system keychain cannot be used (%1); start or unlock a keyring, or use an environment variable.</source>
      <translation>Le trousseau du système est inutilisable (%1) ; démarrez ou déverrouillez un trousseau, ou utilisez une variable d’environnement.</translation>
    </message>
    <message>
      <source>The tags of “%1” are too tangled at “%2” for new words to be put in; export in another format.</source>
      <translation>Les balises de « %1 » sont trop enchevêtrées près de « %2 » pour y insérer le nouveau texte ; exportez dans un autre format.</translation>
    </message>
    <message>
      <source>The token is missing or wrong; send it as “Authorization: Bearer TOKEN”.</source>
      <translation>Le jeton d’accès est absent ou incorrect ; envoyez-le sous la forme « Authorization: Bearer TOKEN ».</translation>
    </message>
    <message>
      <source>The tokenizer in “%1” cannot be counted exactly here; unset model.tokenizer for an estimate.</source>
      <translation>Le tokeniseur de « %1 » ne permet pas ici un compte exact ; retirez model.tokenizer pour une estimation.</translation>
    </message>
    <message>
      <source>The two passphrases differ; try again.</source>
      <translation>Les deux phrases secrètes diffèrent ; réessayez.</translation>
    </message>
    <message>
      <source>The unit of the overlap.</source>
      <translation>L’unité du chevauchement.</translation>
    </message>
    <message>
      <source>The unit of the size.</source>
      <translation>L’unité de la taille.</translation>
    </message>
    <message>
      <source>The usual one</source>
      <translation>Habituel</translation>
    </message>
    <message>
      <source>The vectors cost %1.</source>
      <translation>Les vecteurs ont coûté %1.</translation>
    </message>
    <message>
      <source>The vectors of “%1” differ in size, so the server’s model has changed; give embedding.name the new one’s name.</source>
      <translation>Les vecteurs de « %1 » diffèrent en taille, le modèle du serveur a donc changé ; donnez à embedding.name le nom du nouveau.</translation>
    </message>
    <message>
      <source>The wait before the second attempt.</source>
      <translation>L’attente avant la deuxième tentative.</translation>
    </message>
    <message>
      <source>The worker has no model; set model.provider and model.name.</source>
      <translation>Le worker n’a pas de modèle ; définissez model.provider et model.name.</translation>
    </message>
    <message>
      <source>The worker “%1” gave no sign of life for %2.</source>
      <translation>Le worker « %1 » n’a pas donné signe de vie pendant %2.</translation>
    </message>
    <message>
      <source>The worker “%1” has messages of version %2, and this program of version %3; install the same release on both.</source>
      <translation>Le worker « %1 » utilise des messages de version %2, et ce programme de version %3 ; installez la même édition des deux côtés.</translation>
    </message>
    <message numerus="yes">
      <source>The worker “%1” serves “%2” at %3, %Ln request(s) at once.</source>
      <translation>
        <numerusform>Le worker « %1 » sert « %2 » à %3, %Ln requête à la fois.</numerusform>
        <numerusform>Le worker « %1 » sert « %2 » à %3, %Ln requêtes à la fois.</numerusform>
      </translation>
    </message>
    <message>
      <source>The workers can take %1 requests at once, but execution.max_parallel_chunks is %2 here.</source>
      <translation>Les workers peuvent prendre %1 requêtes à la fois, mais execution.max_parallel_chunks vaut ici %2.</translation>
    </message>
    <message>
      <source>There are no fields to extract; list them, or give a JSON Schema as task.schema.</source>
      <translation>Il n’y a aucun champ à extraire ; listez-les, ou donnez un schéma JSON dans task.schema.</translation>
    </message>
    <message>
      <source>There are no sessions yet.</source>
      <translation>Il n’y a pas encore de session.</translation>
    </message>
    <message>
      <source>There is no answer to accept; run the chunk again or write one.</source>
      <translation>Il n’y a aucune réponse à accepter ; réexécutez le segment ou écrivez-en une.</translation>
    </message>
    <message>
      <source>There is no command “%1”; the nearest is “%2”, and --help lists them all.</source>
      <translation>La commande « %1 » n’existe pas ; la plus proche est « %2 », et --help les liste toutes.</translation>
    </message>
    <message>
      <source>There is no document that can be read; name one such as a PDF, DOCX or text file.</source>
      <translation>Aucun document n’est lisible ; indiquez par exemple un fichier PDF, DOCX ou texte.</translation>
    </message>
    <message>
      <source>There is no field; name at least one.</source>
      <translation>Il n’y a aucun champ ; indiquez-en au moins un.</translation>
    </message>
    <message>
      <source>There is no keychain to hold the key of an encrypted store; give a passphrase.</source>
      <translation>Aucun trousseau ne peut garder la clé d’un dépôt chiffré ; indiquez une phrase secrète.</translation>
    </message>
    <message>
      <source>There is no model %1 here; ask for "core", which is the one that the server is set up with.</source>
      <translation>Il n’y a pas de modèle %1 ici ; demandez "core", celui avec lequel le serveur est configuré.</translation>
    </message>
    <message>
      <source>There is no model “%1” on this computer; set model.name to a GGUF file, or to one that Chunkwright offers, such as %2.</source>
      <translation>Il n’y a pas de modèle « %1 » sur cet ordinateur ; donnez à model.name un fichier GGUF ou un modèle que propose Chunkwright, comme %2.</translation>
    </message>
    <message>
      <source>There is no preset “%1”; use “%2” or one of: %3.</source>
      <translation>Le préréglage « %1 » n’existe pas ; utilisez « %2 » ou l’un de ceux-ci : %3.</translation>
    </message>
    <message>
      <source>There is no question; give it as the instruction.</source>
      <translation>Il n’y a pas de question ; donnez-la comme instruction.</translation>
    </message>
    <message>
      <source>There is no request to answer; end “messages” with one from the user.</source>
      <translation>Il n’y a aucune demande à traiter ; terminez « messages » par un message de l’utilisateur.</translation>
    </message>
    <message>
      <source>There is no result in %1 yet.</source>
      <translation>Il n’y a pas encore de résultat pour %1.</translation>
    </message>
    <message>
      <source>There is no session %1 in the store; choose one from the list of sessions.</source>
      <translation>Il n’y a pas de session %1 dans le dépôt ; choisissez-en une dans la liste des sessions.</translation>
    </message>
    <message>
      <source>There is no session “%1”; “sessions” lists them.</source>
      <translation>La session « %1 » n’existe pas ; « sessions » en donne la liste.</translation>
    </message>
    <message>
      <source>There is no setting “%1”, since keys are never kept with the settings; use the keychain or a variable such as API_KEY_OPENAI.</source>
      <translation>Le réglage « %1 » n’existe pas, car les clés ne sont jamais conservées avec les réglages ; utilisez le trousseau ou une variable comme API_KEY_OPENAI.</translation>
    </message>
    <message>
      <source>There is no setting “%1”; the nearest is “%2”.</source>
      <translation>Le réglage « %1 » n’existe pas ; le plus proche est « %2 ».</translation>
    </message>
    <message>
      <source>There is no tokenizer or file called “%1”; set model.tokenizer to o200k_base, cl100k_base, r50k_base, approximate or the path of a tokenizer.json.</source>
      <translation>Aucun tokeniseur ni fichier ne s’appelle « %1 » ; réglez model.tokenizer sur o200k_base, cl100k_base, r50k_base, approximate ou le chemin d’un tokenizer.json.</translation>
    </message>
    <message>
      <source>There was only one note, so it was passed on as it is.</source>
      <translation>Il n’y avait qu’une note ; elle a été transmise telle quelle.</translation>
    </message>
    <message>
      <source>This build has no support for workers; install libnats-dev and build again, or do without execution.queue.</source>
      <translation>Cette version compilée ne gère pas les workers ; installez libnats-dev et recompilez, ou passez-vous de execution.queue.</translation>
    </message>
    <message>
      <source>This comes from a search, which saw %1% of the text. The rest may say more.</source>
      <translation>Ceci vient d’une recherche, qui a vu %1 % du texte. Le reste peut en dire plus.</translation>
    </message>
    <message>
      <source>This is a dry run: “echo” gives each chunk back unchanged.</source>
      <translation>Ceci est une simulation : « echo » renvoie chaque segment tel quel.</translation>
    </message>
    <message>
      <source>This job cannot go as a batch, and runs at once.</source>
      <translation>Ce travail ne peut pas partir par lot et s’exécute aussitôt.</translation>
    </message>
    <message>
      <source>This program has no fonts to write a PDF with; choose DOCX or HTML.</source>
      <translation>Ce programme n’a aucune police pour écrire un PDF ; choisissez DOCX ou HTML.</translation>
    </message>
    <message>
      <source>This run holds vectors, so that they are not bought again.</source>
      <translation>Cette exécution garde des vecteurs, pour qu’ils ne soient pas rachetés.</translation>
    </message>
    <message>
      <source>This server answers only POST /api/chat.</source>
      <translation>Ce serveur ne répond qu’à POST /api/chat.</translation>
    </message>
    <message numerus="yes">
      <source>This subtitle has %Ln character(s) for %1 s, which is too fast to read.</source>
      <translation>
        <numerusform>Ce sous-titre a %Ln caractère pour %1 s, c’est trop rapide à lire.</numerusform>
        <numerusform>Ce sous-titre a %Ln caractères pour %1 s, c’est trop rapide à lire.</numerusform>
      </translation>
    </message>
    <message>
      <source>This was also changed here after the table was exported; that text is among the versions.</source>
      <translation>Ceci a aussi été modifié ici après l’export du tableau ; ce texte figure parmi les versions.</translation>
    </message>
    <message>
      <source>This work is in a batch already, and would be paid for twice; resume the session %1 to collect or cancel that.</source>
      <translation>Ce travail est déjà dans un lot et serait payé deux fois ; reprenez la session %1 pour le récupérer ou l’annuler.</translation>
    </message>
    <message>
      <source>Those with a finding were left out; “chunkwright-cli check” lists them.</source>
      <translation>Ceux qui ont un constat ont été omis ; « chunkwright-cli check » les énumère.</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>Seuil</translation>
    </message>
    <message>
      <source>Time: %1 in all</source>
      <translation>Durée : %1 au total</translation>
    </message>
    <message>
      <source>To ask again for those that need a look: chunkwright-cli resume %1 --flagged</source>
      <translation>Pour redemander ceux qui sont à vérifier : chunkwright-cli resume %1 --flagged</translation>
    </message>
    <message>
      <source>To check</source>
      <translation>À vérifier</translation>
    </message>
    <message>
      <source>To use it: %1</source>
      <translation>Pour l’utiliser : %1</translation>
    </message>
    <message>
      <source>Together they hold %1 tokens, which is over the limit; raise the size first.</source>
      <translation>Ensemble, ils comptent %1 jetons, ce qui dépasse la limite ; augmentez d’abord la taille.</translation>
    </message>
    <message>
      <source>Token</source>
      <translation>Jeton</translation>
    </message>
    <message>
      <source>Token counts are estimates (%1); set model.tokenizer for exact ones.</source>
      <translation>Les nombres de jetons sont estimés (%1) ; définissez model.tokenizer pour qu’ils soient exacts.</translation>
    </message>
    <message>
      <source>Tokenizer</source>
      <translation>Tokeniseur</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Jetons</translation>
    </message>
    <message>
      <source>Tokens a minute</source>
      <translation>Jetons par minute</translation>
    </message>
    <message>
      <source>Tokens in</source>
      <translation>Jetons d’entrée</translation>
    </message>
    <message>
      <source>Tokens out</source>
      <translation>Jetons de sortie</translation>
    </message>
    <message>
      <source>Top p</source>
      <translation>Top p</translation>
    </message>
    <message>
      <source>Tracked changes</source>
      <translation>Suivi des modifications</translation>
    </message>
    <message>
      <source>Traditional Chinese (Big5)</source>
      <translation>Chinois traditionnel (Big5)</translation>
    </message>
    <message>
      <source>Translate</source>
      <translation>Traduire</translation>
    </message>
    <message>
      <source>Translation, proofreading and extraction</source>
      <translation>Traduction, correction et extraction</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>Essai</translation>
    </message>
    <message>
      <source>Tries each of a setting’s values. It can be given for several settings.</source>
      <translation>Essaie chaque valeur d’un réglage. Peut être donné pour plusieurs réglages.</translation>
    </message>
    <message>
      <source>Turkish (windows-1254)</source>
      <translation>Turc (windows-1254)</translation>
    </message>
    <message>
      <source>Turn it off for a compatible server that refuses stream_options.</source>
      <translation>À désactiver pour un serveur compatible qui refuse stream_options.</translation>
    </message>
    <message>
      <source>Two columns of one table are now called “%1”, which Excel does not allow; edit one of them.</source>
      <translation>Deux colonnes d’un même tableau s’appellent maintenant « %1 », ce qu’Excel n’admet pas ; modifiez-en une.</translation>
    </message>
    <message>
      <source>Two fields are called “%1”; rename one.</source>
      <translation>Deux champs s’appellent « %1 » ; renommez-en un.</translation>
    </message>
    <message>
      <source>UPDATED</source>
      <translation>MODIFIÉE</translation>
    </message>
    <message>
      <source>USD</source>
      <translation>USD</translation>
    </message>
    <message>
      <source>USD per million tokens</source>
      <translation>USD par million de jetons</translation>
    </message>
    <message>
      <source>Unicode (UTF-16BE)</source>
      <translation>Unicode (UTF-16BE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-16LE)</source>
      <translation>Unicode (UTF-16LE)</translation>
    </message>
    <message>
      <source>Unicode (UTF-8)</source>
      <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
      <source>Usage: chunkwright-cli %1 [OPTIONS]</source>
      <translation>Utilisation : chunkwright-cli %1 [OPTIONS]</translation>
    </message>
    <message>
      <source>Usage: chunkwright-cli COMMAND [OPTIONS]</source>
      <translation>Utilisation : chunkwright-cli COMMANDE [OPTIONS]</translation>
    </message>
    <message>
      <source>Value</source>
      <translation>Valeur</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>Valeurs</translation>
    </message>
    <message>
      <source>Values: %1.</source>
      <translation>Valeurs : %1.</translation>
    </message>
    <message>
      <source>Variable: %1.</source>
      <translation>Variable : %1.</translation>
    </message>
    <message>
      <source>Vectors</source>
      <translation>Vecteurs</translation>
    </message>
    <message>
      <source>Vectors for %1 tokens are needed, and the model is unpriced.</source>
      <translation>Il faut des vecteurs pour %1 jetons, et le modèle n’a pas de prix.</translation>
    </message>
    <message>
      <source>Vectors for %1 tokens cost about %2.</source>
      <translation>Les vecteurs de %1 jetons coûtent environ %2.</translation>
    </message>
    <message>
      <source>Vectors for search, in many languages</source>
      <translation>Vecteurs pour la recherche, en de nombreuses langues</translation>
    </message>
    <message>
      <source>Vectors need an embedding model; set embedding.connection and embedding.name.</source>
      <translation>Les vecteurs demandent un modèle de plongement ; définissez embedding.connection et embedding.name.</translation>
    </message>
    <message>
      <source>Very high</source>
      <translation>Très élevé</translation>
    </message>
    <message>
      <source>Waiting</source>
      <translation>En attente</translation>
    </message>
    <message>
      <source>Warning</source>
      <translation>Avertissement</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>Page web</translation>
    </message>
    <message>
      <source>WebVTT subtitles</source>
      <translation>Sous-titres WebVTT</translation>
    </message>
    <message>
      <source>Webhooks</source>
      <translation>Webhooks</translation>
    </message>
    <message>
      <source>Western (Mac Roman)</source>
      <translation>Occidental (Mac Roman)</translation>
    </message>
    <message>
      <source>Western (windows-1252)</source>
      <translation>Occidental (windows-1252)</translation>
    </message>
    <message>
      <source>What a chunk is told about the chunks before it: nothing, short summaries, or their text and answers.</source>
      <translation>Ce qu’un segment sait des précédents : rien, de courts résumés, ou leur texte et leurs réponses.</translation>
    </message>
    <message>
      <source>What a follow-up question builds on: each earlier question with its answer, in order.</source>
      <translation>Ce que prolonge une question de suivi : chaque question précédente et sa réponse, dans l’ordre.</translation>
    </message>
    <message>
      <source>What each chunk gives: its own text changed, any answer, notes for one summary or one answer, or fields for a table. A long answer has a request in place of a document.</source>
      <translation>Ce que donne chaque segment : son texte modifié, une réponse libre, des notes pour un résumé ou une réponse unique, ou des champs pour un tableau. Une réponse longue part d’une demande et non d’un document.</translation>
    </message>
    <message>
      <source>What each document says</source>
      <translation>Ce que dit chaque document</translation>
    </message>
    <message>
      <source>What holds for the whole of a rewrite, such as its subject, register and form of address. It goes with every chunk.</source>
      <translation>Ce qui vaut pour toute la réécriture, comme le sujet, le registre et le tutoiement ou le vouvoiement. Cela accompagne chaque segment.</translation>
    </message>
    <message>
      <source>What it says</source>
      <translation>Ce qu’il dit</translation>
    </message>
    <message>
      <source>What it was made of</source>
      <translation>Éléments d’origine</translation>
    </message>
    <message>
      <source>What needs a look</source>
      <translation>Points à vérifier</translation>
    </message>
    <message>
      <source>What runs call a worker that is started with these settings.</source>
      <translation>Le nom que les exécutions donnent à un worker lancé avec ces réglages.</translation>
    </message>
    <message>
      <source>What stands above the first cue was not read, from “%1” on.</source>
      <translation>Ce qui précède le premier sous-titre n’a pas été lu, à partir de « %1 ».</translation>
    </message>
    <message>
      <source>What the documents say has not been merged.</source>
      <translation>Ce que disent les documents n’a pas été fusionné.</translation>
    </message>
    <message>
      <source>What the model is to do with each chunk, or the question that it is to answer.</source>
      <translation>Ce que le modèle doit faire de chaque segment, ou la question à laquelle il doit répondre.</translation>
    </message>
    <message>
      <source>What the model is to do, or the question to answer.</source>
      <translation>Ce que le modèle doit faire, ou la question posée.</translation>
    </message>
    <message>
      <source>What to extract, as a JSON Schema of one record.</source>
      <translation>Ce qu’il faut extraire, sous forme de schéma JSON d’un enregistrement.</translation>
    </message>
    <message>
      <source>What to extract, such as party,signed:date,fee:number.</source>
      <translation>Ce qu’il faut extraire, par exemple partie,signature:date,montant:number.</translation>
    </message>
    <message>
      <source>When off, every chunk is cut right at the limit.</source>
      <translation>Si l’option est désactivée, chaque segment est coupé exactement à la limite.</translation>
    </message>
    <message>
      <source>Where sessions and logs are kept. It belongs on a local disk.</source>
      <translation>L’emplacement des sessions et des journaux. Il doit être sur un disque local.</translation>
    </message>
    <message>
      <source>Where the answer is JSON, the server is sent a schema and holds the model to it.</source>
      <translation>Si la réponse est du JSON, le serveur reçoit un schéma et y astreint le modèle.</translation>
    </message>
    <message>
      <source>Where the documents disagree</source>
      <translation>Où les documents divergent</translation>
    </message>
    <message>
      <source>Whether an answer is written in sections, where the request does not decide.</source>
      <translation>Indique si une réponse est rédigée en sections, quand la demande n’en décide pas.</translation>
    </message>
    <message>
      <source>Whether an exported rewrite takes the place of its source, follows it block by block, is written as revisions of a DOCX or ODT file, or stands beside it in a table for a reviewer. A PDF keeps its pages unless it is reflowed.</source>
      <translation>Si une réécriture exportée remplace sa source, la suit bloc par bloc, s’écrit comme révisions d’un fichier DOCX ou ODT, ou figure à côté dans un tableau pour un relecteur. Un PDF garde ses pages, sauf s’il est recomposé.</translation>
    </message>
    <message>
      <source>Whether an extracted table has a row for each document, or for each record in it.</source>
      <translation>Indique si un tableau extrait a une ligne par document, ou par enregistrement du document.</translation>
    </message>
    <message>
      <source>Whole answer</source>
      <translation>Réponse entière</translation>
    </message>
    <message>
      <source>Whole number</source>
      <translation>Nombre entier</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>Mot</translation>
    </message>
    <message>
      <source>Word document</source>
      <translation>Document Word</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>Mots</translation>
    </message>
    <message>
      <source>Words before the first block were removed: “%1”</source>
      <translation>Les mots précédant le premier bloc ont été retirés : « %1 »</translation>
    </message>
    <message>
      <source>Worker lost after</source>
      <translation>Worker perdu après</translation>
    </message>
    <message>
      <source>Worker name</source>
      <translation>Nom du worker</translation>
    </message>
    <message>
      <source>Workers</source>
      <translation>Workers</translation>
    </message>
    <message>
      <source>Workers send no batches; turn off execution.batch or execution.queue.</source>
      <translation>Les workers n’envoient pas de lots ; désactivez execution.batch ou execution.queue.</translation>
    </message>
    <message>
      <source>Write a long answer</source>
      <translation>Rédiger une réponse longue</translation>
    </message>
    <message>
      <source>Write from the documents</source>
      <translation>Écrire d’après les documents</translation>
    </message>
    <message>
      <source>Writes a JSON report of cost, timing and quality.</source>
      <translation>Écrit un rapport JSON sur le coût, les durées et la qualité.</translation>
    </message>
    <message>
      <source>Writes a rewrite beside its source, as a DOCX table for a reviewer.</source>
      <translation>Écrit une réécriture à côté de sa source, en tableau DOCX pour un relecteur.</translation>
    </message>
    <message>
      <source>Writes a rewrite of a DOCX or ODT file as revisions, with findings as comments.</source>
      <translation>Écrit la réécriture d’un fichier DOCX ou ODT en révisions, avec les constats en commentaires.</translation>
    </message>
    <message>
      <source>Writes a rewrite of a PDF on new pages, and not into its own.</source>
      <translation>Écrit la réécriture d’un PDF sur de nouvelles pages, et non dans les siennes.</translation>
    </message>
    <message>
      <source>Writes a session’s result.</source>
      <translation>Écrit le résultat d’une session.</translation>
    </message>
    <message>
      <source>Writes each block of a rewrite after its source, or each page of a PDF.</source>
      <translation>Écrit chaque bloc d’une réécriture après sa source, ou chaque page d’un PDF.</translation>
    </message>
    <message>
      <source>Writes that section of a long answer again.</source>
      <translation>Rédige de nouveau cette section d’une réponse longue.</translation>
    </message>
    <message>
      <source>Writes to a file, or to a folder for several documents.</source>
      <translation>Écrit dans un fichier, ou dans un dossier s’il y a plusieurs documents.</translation>
    </message>
    <message>
      <source>XLIFF</source>
      <translation>XLIFF</translation>
    </message>
    <message>
      <source>XML</source>
      <translation>XML</translation>
    </message>
    <message>
      <source>XML tag</source>
      <translation>Balise XML</translation>
    </message>
    <message>
      <source>YAML</source>
      <translation>YAML</translation>
    </message>
    <message>
      <source>Yes or no</source>
      <translation>Oui ou non</translation>
    </message>
    <message>
      <source>Your edit was kept, but it was made under another heading or table header.</source>
      <translation>Votre modification a été conservée, mais elle a été faite sous un autre titre ou un autre en-tête de tableau.</translation>
    </message>
    <message>
      <source>Your edit was kept, but its source has changed; it read “%1”.</source>
      <translation>Votre modification a été conservée, mais sa source a changé ; elle disait « %1 ».</translation>
    </message>
    <message>
      <source>Your version of “%1” was kept, but it was made under another instruction.</source>
      <translation>Votre version de « %1 » a été conservée, mais elle a été faite sous une autre consigne.</translation>
    </message>
    <message>
      <source>Your version of “%1” was kept, but its terms in the glossary have changed.</source>
      <translation>Votre version de « %1 » a été conservée, mais ses termes dans le glossaire ont changé.</translation>
    </message>
    <message>
      <source>[Missing: %1]</source>
      <translation>[Lacune : %1]</translation>
    </message>
    <message>
      <source>[Missing: a part of chunk %1 has no answer]</source>
      <translation>[Lacune : une partie du segment %1 est sans réponse]</translation>
    </message>
    <message>
      <source>[Missing: chunk %1 has no answer]</source>
      <translation>[Lacune : le segment %1 est sans réponse]</translation>
    </message>
    <message>
      <source>[Missing: it could not be read]</source>
      <translation>[Manquant : il n’a pas pu être lu]</translation>
    </message>
    <message>
      <source>[Missing: it has no answer]</source>
      <translation>[Manquant : il n’a pas de réponse]</translation>
    </message>
    <message>
      <source>[Missing: no section has been written]</source>
      <translation>[Lacune : aucune section n’a été rédigée]</translation>
    </message>
    <message>
      <source>[Missing: section %1 is not finished]</source>
      <translation>[Lacune : la section %1 est inachevée]</translation>
    </message>
    <message>
      <source>[Missing: the notes below have not been merged into a summary]</source>
      <translation>[Lacune : les notes ci-dessous n’ont pas été fusionnées en un résumé]</translation>
    </message>
    <message>
      <source>[Missing: what the documents say has not been merged]</source>
      <translation>[Manquant : ce que disent les documents n’a pas été fusionné]</translation>
    </message>
    <message>
      <source>`chunkwright-cli settings` prints this page from the program's own table. How settings are given,
and which source wins, is in [the command line](command-line.md#settings).</source>
      <translation>`chunkwright-cli settings` affiche cette page à partir de la table du programme. La façon de fournir les réglages
et la priorité des sources sont décrites dans [la ligne de commande](command-line.md#settings).</translation>
    </message>
    <message>
      <source>a %1 model</source>
      <translation>un modèle %1</translation>
    </message>
    <message>
      <source>a JSON object</source>
      <translation>un objet JSON</translation>
    </message>
    <message>
      <source>a Split pattern of its own</source>
      <translation>son propre motif Split</translation>
    </message>
    <message>
      <source>a list</source>
      <translation>une liste</translation>
    </message>
    <message>
      <source>a number from %1 to %2</source>
      <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
      <source>a quarter of the size</source>
      <translation>un quart de la taille</translation>
    </message>
    <message>
      <source>a sequence of pre-tokenizers of its own</source>
      <translation>sa propre suite de prétokeniseurs</translation>
    </message>
    <message>
      <source>a tenth of the size, up to 500</source>
      <translation>un dixième de la taille, jusqu’à 500</translation>
    </message>
    <message>
      <source>a value is too long</source>
      <translation>une valeur est trop longue</translation>
    </message>
    <message>
      <source>a vocabulary that lacks some bytes</source>
      <translation>un vocabulaire auquel il manque des octets</translation>
    </message>
    <message>
      <source>a whole number from %1 to %2</source>
      <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>environ %1</translation>
    </message>
    <message>
      <source>accepted</source>
      <translation>acceptée</translation>
    </message>
    <message>
      <source>an address that starts with http:// or https://</source>
      <translation>une adresse commençant par http:// ou https://</translation>
    </message>
    <message>
      <source>and %1 more</source>
      <translation>et %1 de plus</translation>
    </message>
    <message>
      <source>as set</source>
      <translation>tel que réglé</translation>
    </message>
    <message>
      <source>as the provider reports</source>
      <translation>selon le fournisseur</translation>
    </message>
    <message>
      <source>broken off</source>
      <translation>interrompue</translation>
    </message>
    <message>
      <source>by the document</source>
      <translation>selon le document</translation>
    </message>
    <message>
      <source>bytes</source>
      <translation>octets</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>modifié</translation>
    </message>
    <message>
      <source>characters</source>
      <translation>caractères</translation>
    </message>
    <message>
      <source>characters for the character strategy, else tokens</source>
      <translation>caractères pour la stratégie Caractère, sinon jetons</translation>
    </message>
    <message>
      <source>checking whether the provider is back</source>
      <translation>vérification du retour du fournisseur</translation>
    </message>
    <message>
      <source>chunk %1</source>
      <translation>segment %1</translation>
    </message>
    <message>
      <source>chunks</source>
      <translation>segments</translation>
    </message>
    <message>
      <source>chunks %1–%2</source>
      <translation>segments %1–%2</translation>
    </message>
    <message>
      <source>confirmed</source>
      <translation>confirmé</translation>
    </message>
    <message>
      <source>conflicting</source>
      <translation>en conflit</translation>
    </message>
    <message>
      <source>cut off and continued</source>
      <translation>tronquée et poursuivie</translation>
    </message>
    <message>
      <source>days</source>
      <translation>jours</translation>
    </message>
    <message>
      <source>during the reply</source>
      <translation>pendant la réponse</translation>
    </message>
    <message>
      <source>failed</source>
      <translation>en échec</translation>
    </message>
    <message>
      <source>failed a check</source>
      <translation>rejetée au contrôle</translation>
    </message>
    <message>
      <source>failures</source>
      <translation>échecs</translation>
    </message>
    <message>
      <source>found</source>
      <translation>trouvé</translation>
    </message>
    <message>
      <source>free</source>
      <translation>gratuit</translation>
    </message>
    <message>
      <source>from the catalogue</source>
      <translation>selon le catalogue</translation>
    </message>
    <message>
      <source>from the catalogue and the effort</source>
      <translation>selon le catalogue et l’effort</translation>
    </message>
    <message>
      <source>from the catalogue, or else 512</source>
      <translation>du catalogue, sinon 512</translation>
    </message>
    <message>
      <source>here</source>
      <translation>ici</translation>
    </message>
    <message>
      <source>inferred</source>
      <translation>déduit</translation>
    </message>
    <message>
      <source>it did not answer</source>
      <translation>il n’a pas répondu</translation>
    </message>
    <message>
      <source>it has a second list of tokens or merges</source>
      <translation>il contient une seconde liste de jetons ou de fusions</translation>
    </message>
    <message>
      <source>it has no data for “%1”; install tesseract-ocr-%2</source>
      <translation>il n’a pas de données pour « %1 » ; installez tesseract-ocr-%2</translation>
    </message>
    <message>
      <source>it has no list of merges</source>
      <translation>il n’a pas de liste de fusions</translation>
    </message>
    <message>
      <source>it has no vocabulary</source>
      <translation>il n’a pas de vocabulaire</translation>
    </message>
    <message>
      <source>it has no “properties”, which are the fields of one record</source>
      <translation>il n’a pas de « properties », qui sont les champs d’un enregistrement</translation>
    </message>
    <message>
      <source>it has none of the fields</source>
      <translation>il ne contient aucun des champs</translation>
    </message>
    <message>
      <source>it holds a number that is too large</source>
      <translation>un nombre est trop grand</translation>
    </message>
    <message>
      <source>it holds no object or array</source>
      <translation>il n’y a ni objet ni tableau</translation>
    </message>
    <message>
      <source>it is nested too deeply</source>
      <translation>l’imbrication est trop profonde</translation>
    </message>
    <message>
      <source>it is not of the expected form</source>
      <translation>il n’a pas la forme attendue</translation>
    </message>
    <message>
      <source>it is not valid JSON</source>
      <translation>ce n’est pas du JSON valide</translation>
    </message>
    <message>
      <source>it is of version %1, and this program reads version %2</source>
      <translation>il est de version %1, et ce programme lit la version %2</translation>
    </message>
    <message>
      <source>it is your own choice; the new one is among the attempts.</source>
      <translation>c’est votre propre choix ; la nouvelle figure parmi les tentatives.</translation>
    </message>
    <message>
      <source>it refers to itself, or is too large</source>
      <translation>il fait référence à lui-même ou est trop grand</translation>
    </message>
    <message>
      <source>it took too long</source>
      <translation>délai dépassé</translation>
    </message>
    <message>
      <source>its host and process id</source>
      <translation>son hôte et son identifiant de processus</translation>
    </message>
    <message>
      <source>llama.cpp could not load “%1” (%2); choose another model, or get the file again.</source>
      <translation>llama.cpp n’a pas pu charger « %1 » (%2) ; choisissez un autre modèle ou récupérez le fichier à nouveau.</translation>
    </message>
    <message>
      <source>llama.cpp has stopped, perhaps for lack of memory; the next try starts it again.</source>
      <translation>llama.cpp s’est arrêté, peut-être faute de mémoire ; le prochain essai le relance.</translation>
    </message>
    <message>
      <source>merge %L1 is not a pair of tokens</source>
      <translation>la fusion %L1 n’est pas une paire de jetons</translation>
    </message>
    <message>
      <source>merge %L1 names a token that is not in the vocabulary</source>
      <translation>la fusion %L1 désigne un jeton absent du vocabulaire</translation>
    </message>
    <message>
      <source>merging</source>
      <translation>fusion</translation>
    </message>
    <message>
      <source>model.name and model.base_url have no effect until model.provider is set.</source>
      <translation>model.name et model.base_url sont sans effet tant que model.provider n’est pas défini.</translation>
    </message>
    <message>
      <source>more than %L1 tokens or merges</source>
      <translation>plus de %L1 jetons ou fusions</translation>
    </message>
    <message>
      <source>ms</source>
      <translation>ms</translation>
    </message>
    <message>
      <source>nats://HOST:PORT or tls://HOST:PORT</source>
      <translation>nats://HOST:PORT ou tls://HOST:PORT</translation>
    </message>
    <message>
      <source>no</source>
      <translation>non</translation>
    </message>
    <message>
      <source>no cap</source>
      <translation>sans plafond</translation>
    </message>
    <message>
      <source>no fault found</source>
      <translation>rien à signaler</translation>
    </message>
    <message>
      <source>no reason given</source>
      <translation>aucune raison indiquée</translation>
    </message>
    <message>
      <source>no response</source>
      <translation>pas de réponse</translation>
    </message>
    <message>
      <source>no sign of a long answer</source>
      <translation>aucun signe de réponse longue</translation>
    </message>
    <message>
      <source>none</source>
      <translation>aucune</translation>
    </message>
    <message>
      <source>not answered yet</source>
      <translation>pas encore de réponse</translation>
    </message>
    <message>
      <source>not in the document</source>
      <translation>absent du document</translation>
    </message>
    <message>
      <source>noun</source>
      <comment>as it is written inside a sentence</comment>
      <translation>nom</translation>
    </message>
    <message>
      <source>o200k_base, cl100k_base, r50k_base, approximate (4 characters a token, or from 1 to 10 as in approximate:3.5), or the path of a tokenizer.json.</source>
      <translation>o200k_base, cl100k_base, r50k_base, approximate (4 caractères par jeton, ou de 1 à 10 comme dans approximate:3.5) ou le chemin d’un tokenizer.json.</translation>
    </message>
    <message>
      <source>on for a long answer, off for the server</source>
      <translation>activé pour une réponse longue, désactivé pour le serveur</translation>
    </message>
    <message>
      <source>p. %1</source>
      <translation>p. %1</translation>
    </message>
    <message>
      <source>p95</source>
      <translation>p95</translation>
    </message>
    <message>
      <source>p99</source>
      <translation>p99</translation>
    </message>
    <message>
      <source>pp. %1–%2</source>
      <translation>p. %1–%2</translation>
    </message>
    <message>
      <source>provider down, trying again in %1</source>
      <translation>fournisseur en panne, nouvelle tentative dans %1</translation>
    </message>
    <message>
      <source>provider healthy</source>
      <translation>fournisseur opérationnel</translation>
    </message>
    <message>
      <source>recognised from the address</source>
      <translation>déduite de l’adresse</translation>
    </message>
    <message>
      <source>record for a glossary, else document</source>
      <translation>record pour un glossaire, sinon document</translation>
    </message>
    <message>
      <source>requests</source>
      <translation>requêtes</translation>
    </message>
    <message>
      <source>running</source>
      <translation>en cours</translation>
    </message>
    <message>
      <source>split in two</source>
      <translation>scindée en deux</translation>
    </message>
    <message>
      <source>standard input</source>
      <translation>entrée standard</translation>
    </message>
    <message>
      <source>summarize, ask, extract, translate, glossary, proofread, clean-transcript, report, or one that you saved.</source>
      <translation>summarize, ask, extract, translate, glossary, proofread, clean-transcript, report, ou un que vous avez enregistré.</translation>
    </message>
    <message>
      <source>task.schema cannot be used: %1; correct the schema.</source>
      <translation>task.schema est inutilisable : %1 ; corrigez le schéma.</translation>
    </message>
    <message>
      <source>task.template has no {{context}}, so the chunks are not sent the glossary.</source>
      <translation>task.template ne contient pas {{context}} ; le glossaire n’est donc pas envoyé avec les segments.</translation>
    </message>
    <message>
      <source>task.template has no {{instruction}}, so the chunks are not sent your instruction.</source>
      <translation>task.template ne contient pas {{instruction}} ; votre instruction n’est donc pas envoyée avec les segments.</translation>
    </message>
    <message>
      <source>task.template would send none of the document; put {{text}} where the chunk belongs.</source>
      <translation>task.template n’enverrait rien du document ; placez {{text}} à l’endroit du segment.</translation>
    </message>
    <message>
      <source>text</source>
      <translation>du texte</translation>
    </message>
    <message>
      <source>the connection’s</source>
      <translation>selon la connexion</translation>
    </message>
    <message>
      <source>the connection’s or the provider’s own</source>
      <translation>celle de la connexion ou du fournisseur</translation>
    </message>
    <message>
      <source>the connection’s, or else offline</source>
      <translation>celui de la connexion, sinon offline</translation>
    </message>
    <message>
      <source>the id of token %L1 is not a whole number</source>
      <translation>l’identifiant du jeton %L1 n’est pas un nombre entier</translation>
    </message>
    <message>
      <source>the key’s own</source>
      <translation>celui de la clé</translation>
    </message>
    <message>
      <source>the language model’s</source>
      <translation>celle du modèle de langue</translation>
    </message>
    <message>
      <source>the model’s context window of %1 tokens</source>
      <translation>la fenêtre de contexte de %1 jetons du modèle</translation>
    </message>
    <message>
      <source>the model’s output limit of %1 tokens</source>
      <translation>la limite de sortie de %1 jetons du modèle</translation>
    </message>
    <message>
      <source>the model’s own</source>
      <translation>selon le modèle</translation>
    </message>
    <message>
      <source>the normaliser %1</source>
      <translation>le normaliseur %1</translation>
    </message>
    <message>
      <source>the option %1</source>
      <translation>l’option %1</translation>
    </message>
    <message>
      <source>the pre-tokenizer %1</source>
      <translation>le prétokeniseur %1</translation>
    </message>
    <message>
      <source>the preset’s, if it has any</source>
      <translation>ceux du préréglage, s’il en a</translation>
    </message>
    <message>
      <source>the preset’s; else extract with fields, map with an instruction, or summarize</source>
      <translation>celui du préréglage ; sinon extract avec des champs, map avec une instruction, ou summarize</translation>
    </message>
    <message>
      <source>the quota of %1 tokens a minute</source>
      <translation>le quota de %1 jetons par minute</translation>
    </message>
    <message>
      <source>the unit of the size</source>
      <translation>l’unité de la taille</translation>
    </message>
    <message>
      <source>there is a syntax error in line %1</source>
      <translation>il y a une erreur de syntaxe à la ligne %1</translation>
    </message>
    <message>
      <source>those that hold words</source>
      <translation>celles qui contiennent des mots</translation>
    </message>
    <message>
      <source>tokens</source>
      <translation>jetons</translation>
    </message>
    <message>
      <source>true or false</source>
      <translation>true ou false</translation>
    </message>
    <message>
      <source>unpriced</source>
      <translation>sans tarif</translation>
    </message>
    <message>
      <source>unsupported</source>
      <translation>non étayé</translation>
    </message>
    <message>
      <source>unverified</source>
      <translation>non confirmé</translation>
    </message>
    <message>
      <source>waiting %1 for the rate limit</source>
      <translation>attente de %1 (limite de débit)</translation>
    </message>
    <message numerus="yes">
      <source>waiting for a batch of %Ln request(s)</source>
      <translation>
        <numerusform>en attente d’un lot de %Ln requête</numerusform>
        <numerusform>en attente d’un lot de %Ln requêtes</numerusform>
      </translation>
    </message>
    <message>
      <source>waiting for a worker</source>
      <translation>en attente d’un worker</translation>
    </message>
    <message>
      <source>waiting for the broker</source>
      <translation>en attente du broker</translation>
    </message>
    <message>
      <source>words</source>
      <translation>mots</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>oui</translation>
    </message>
    <message>
      <source>your data folder</source>
      <translation>votre dossier de données</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>« %1 »</translation>
    </message>
    <message>
      <source>“%1” +%2</source>
      <translation>« %1 » +%2</translation>
    </message>
    <message>
      <source>“%1” and “%2” differ too much in their numbers of paragraphs to be paired; check them chapter by chapter.</source>
      <translation>« %1 » et « %2 » diffèrent trop par leur nombre de paragraphes pour être appariés ; vérifiez-les chapitre par chapitre.</translation>
    </message>
    <message>
      <source>“%1” belongs to the store of sessions; choose another name.</source>
      <translation>« %1 » appartient au dépôt des sessions ; choisissez un autre nom.</translation>
    </message>
    <message>
      <source>“%1” cannot be read as “%2”, which is no known encoding; set document.encoding to a name such as windows-1252, or to auto.</source>
      <translation>Impossible de lire « %1 » en « %2 », qui n’est pas un encodage connu ; réglez document.encoding sur un nom comme windows-1252, ou sur auto.</translation>
    </message>
    <message>
      <source>“%1” cannot be read. %2</source>
      <translation>Impossible de lire le fichier « %1 ». %2</translation>
    </message>
    <message>
      <source>“%1” cannot be swept; name each setting of chunking or retrieval once, with its values, such as chunking.size=200,400.</source>
      <translation>« %1 » ne peut être balayé ; nommez chaque réglage de chunking ou retrieval une fois, avec ses valeurs, comme chunking.size=200,400.</translation>
    </message>
    <message>
      <source>“%1” cannot be written; choose a place in a folder that exists and is writable.</source>
      <translation>Impossible d’écrire « %1 » ; choisissez un dossier existant et accessible en écriture.</translation>
    </message>
    <message>
      <source>“%1” cannot hold two versions of a message; end the name in .docx, .html or .txt.</source>
      <translation>« %1 » ne peut pas contenir deux versions d’un message ; terminez le nom par .docx, .html ou .txt.</translation>
    </message>
    <message>
      <source>“%1” could not be opened (%2); check its permissions.</source>
      <translation>Impossible d’ouvrir « %1 » (%2) ; vérifiez ses droits d’accès.</translation>
    </message>
    <message>
      <source>“%1” could not be read (%2); check the disk and try again.</source>
      <translation>Impossible de lire « %1 » (%2) ; vérifiez le disque et réessayez.</translation>
    </message>
    <message>
      <source>“%1” could not be written (%2); choose another place or free some space.</source>
      <translation>Impossible d’écrire « %1 » (%2) ; choisissez un autre emplacement ou libérez de l’espace.</translation>
    </message>
    <message>
      <source>“%1” does not exist; check the name and the folder.</source>
      <translation>« %1 » n’existe pas ; vérifiez le nom et le dossier.</translation>
    </message>
    <message>
      <source>“%1” does not fit the field: %2.</source>
      <translation>« %1 » ne convient pas au champ : %2.</translation>
    </message>
    <message>
      <source>“%1” has no open target for the new words; end the name in .docx, .html or .txt.</source>
      <translation>« %1 » n’a aucune cible ouverte pour les nouveaux mots ; terminez le nom par .docx, .html ou .txt.</translation>
    </message>
    <message>
      <source>“%1” has no page %2; its last is %3.</source>
      <translation>« %1 » n’a pas de page %2 ; la dernière est la page %3.</translation>
    </message>
    <message>
      <source>“%1” has no pages; leave out sections instead.</source>
      <translation>« %1 » n’a pas de pages ; excluez plutôt des sections.</translation>
    </message>
    <message>
      <source>“%1” holds no term; give each its own line.</source>
      <translation>« %1 » ne contient aucun terme ; écrivez-en un par ligne.</translation>
    </message>
    <message>
      <source>“%1” holds only white space; choose a file with some text in it.</source>
      <translation>« %1 » ne contient que des espaces ; choisissez un fichier qui contient du texte.</translation>
    </message>
    <message>
      <source>“%1” is a DjVu or PostScript file, which cannot be read; convert it to PDF.</source>
      <translation>« %1 » est un fichier DjVu ou PostScript, format non pris en charge ; convertissez-le en PDF.</translation>
    </message>
    <message>
      <source>“%1” is a Kindle book, which cannot be read; convert it to EPUB.</source>
      <translation>« %1 » est un livre Kindle, format non pris en charge ; convertissez-le en EPUB.</translation>
    </message>
    <message>
      <source>“%1” is a Word document in the older DOC format, which cannot be read; save it as DOCX.</source>
      <translation>« %1 » est un document Word à l’ancien format DOC, non pris en charge ; enregistrez-le en DOCX.</translation>
    </message>
    <message>
      <source>“%1” is a binary file, with NUL or other control bytes; choose a document or a text file. If it is text in UTF-16, set document.encoding to UTF-16LE or UTF-16BE.</source>
      <translation>« %1 » est un fichier binaire, avec des octets NUL ou d’autres octets de contrôle ; choisissez un document ou un fichier texte. S’il s’agit de texte en UTF-16, réglez document.encoding sur UTF-16LE ou UTF-16BE.</translation>
    </message>
    <message>
      <source>“%1” is a built-in preset; choose another name.</source>
      <translation>« %1 » est un préréglage intégré ; choisissez un autre nom.</translation>
    </message>
    <message>
      <source>“%1” is a file, but the results need a folder; name one.</source>
      <translation>« %1 » est un fichier, mais les résultats demandent un dossier ; indiquez-en un.</translation>
    </message>
    <message>
      <source>“%1” is a folder; choose a file in it.</source>
      <translation>« %1 » est un dossier ; choisissez l’un de ses fichiers.</translation>
    </message>
    <message>
      <source>“%1” is a picture of a kind that cannot be read; if it shows a page, save it as PNG.</source>
      <translation>« %1 » est une image d’un type illisible ; si elle montre une page, enregistrez-la en PNG.</translation>
    </message>
    <message>
      <source>“%1” is a presentation of a kind that cannot be read; save it as PPTX.</source>
      <translation>« %1 » est une présentation d’un type illisible ; enregistrez-la en PPTX.</translation>
    </message>
    <message>
      <source>“%1” is a source, which is never replaced; choose another name.</source>
      <translation>« %1 » est une source, qui n’est jamais remplacée ; choisissez un autre nom.</translation>
    </message>
    <message>
      <source>“%1” is a spreadsheet of a kind that cannot be read; save it as XLSX.</source>
      <translation>« %1 » est un classeur d’un type illisible ; enregistrez-le en XLSX.</translation>
    </message>
    <message>
      <source>“%1” is an RTF document, which cannot be read; save it as DOCX or ODT.</source>
      <translation>« %1 » est un document RTF, format non pris en charge ; enregistrez-le en DOCX ou en ODT.</translation>
    </message>
    <message>
      <source>“%1” is an archive, which cannot be read; unpack it and choose the files in it.</source>
      <translation>« %1 » est une archive, format non pris en charge ; décompressez-la et choisissez ses fichiers.</translation>
    </message>
    <message>
      <source>“%1” is an encrypted Office document, which cannot be read; save a copy without the password.</source>
      <translation>« %1 » est un document Office chiffré, format non pris en charge ; enregistrez une copie sans mot de passe.</translation>
    </message>
    <message>
      <source>“%1” is an older or encrypted Office document, which cannot be read; save it as DOCX or PDF.</source>
      <translation>« %1 » est un document Office ancien ou chiffré, format non pris en charge ; enregistrez-le en DOCX ou en PDF.</translation>
    </message>
    <message>
      <source>“%1” is damaged or is not a GGUF model; get the file again.</source>
      <translation>« %1 » est endommagé ou n’est pas un modèle GGUF ; récupérez le fichier à nouveau.</translation>
    </message>
    <message>
      <source>“%1” is damaged or is not a tokenizer.json, as %2; get the file again from the model’s publisher.</source>
      <translation>« %1 » est endommagé ou n’est pas un tokenizer.json, car %2 ; récupérez de nouveau le fichier auprès de l’éditeur du modèle.</translation>
    </message>
    <message>
      <source>“%1” is damaged, or is not what its name says (%2); get a new copy, or give it the right ending.</source>
      <translation>« %1 » est endommagé ou ne correspond pas à son nom (%2) ; procurez-vous une nouvelle copie, ou donnez-lui la bonne extension.</translation>
    </message>
    <message>
      <source>“%1” is empty; choose a file with some text in it.</source>
      <translation>« %1 » est vide ; choisissez un fichier qui contient du texte.</translation>
    </message>
    <message>
      <source>“%1” is in the way: it is not an earlier result, or has been changed since; move it, or choose another folder.</source>
      <translation>« %1 » occupe la place : ce n’est pas un résultat antérieur, ou il a été modifié depuis ; déplacez-le ou choisissez un autre dossier.</translation>
    </message>
    <message>
      <source>“%1” is larger than the limit of %2; check that it is the right file.</source>
      <translation>« %1 » dépasse la limite de %2 ; vérifiez qu’il s’agit du bon fichier.</translation>
    </message>
    <message>
      <source>“%1” is larger than the limit of %2; split it into smaller files.</source>
      <translation>« %1 » dépasse la limite de %2 ; scindez-le en fichiers plus petits.</translation>
    </message>
    <message>
      <source>“%1” is missing, unknown or has a bad value</source>
      <translation>« %1 » est absent, inconnu ou a une valeur incorrecte</translation>
    </message>
    <message>
      <source>“%1” is no file that can be read; check %2.</source>
      <translation>« %1 » n’est pas un fichier lisible ; vérifiez %2.</translation>
    </message>
    <message>
      <source>“%1” is no type of field; use one of: %2.</source>
      <translation>« %1 » n’est pas un type de champ ; utilisez l’un de ceux-ci : %2.</translation>
    </message>
    <message>
      <source>“%1” is not UTF-8, and its encoding cannot be told from its text; name it in document.encoding, or save the file as UTF-8.</source>
      <translation>« %1 » n’est pas en UTF-8, et son texte ne permet pas de déduire son encodage ; indiquez-le dans document.encoding, ou enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
      <source>“%1” is not a TMX file; export the memory as TMX.</source>
      <translation>« %1 » n’est pas un fichier TMX ; exportez la mémoire au format TMX.</translation>
    </message>
    <message>
      <source>“%1” is not a list of pages; write one such as 1-4, 9.</source>
      <translation>« %1 » n’est pas une liste de pages ; écrivez par exemple 1-4, 9.</translation>
    </message>
    <message>
      <source>“%1” is not a part of it</source>
      <translation>« %1 » n’en fait pas partie</translation>
    </message>
    <message>
      <source>“%1” is not a priority; write a file’s name, = and a whole number.</source>
      <translation>« %1 » n’est pas une priorité ; écrivez un nom de fichier, = et un nombre entier.</translation>
    </message>
    <message>
      <source>“%1” is not a reviewer’s table of this result; choose the DOCX file that was exported from it.</source>
      <translation>« %1 » n’est pas un tableau de relecture de ce résultat ; choisissez le fichier DOCX qui en a été exporté.</translation>
    </message>
    <message>
      <source>“%1” is not a table of questions; its first row needs the columns “question” and “quote”, or “question” and “references”.</source>
      <translation>« %1 » n’est pas un tableau de questions ; sa première ligne doit avoir les colonnes « question » et « quote », ou « question » et « references ».</translation>
    </message>
    <message>
      <source>“%1” is not offered; see “chunkwright-cli models --set model.provider=local”.</source>
      <translation>« %1 » n’est pas proposé ; voir « chunkwright-cli models --set model.provider=local ».</translation>
    </message>
    <message>
      <source>“%1” is not text; save the glossary as CSV.</source>
      <translation>« %1 » n’est pas du texte ; enregistrez le glossaire en CSV.</translation>
    </message>
    <message>
      <source>“%1” is not valid %2 at line %3, so it is damaged, cut off or in another encoding; name that in document.encoding, or save the file again as UTF-8.</source>
      <translation>« %1 » n’est pas valide en %2 à la ligne %3 : il est endommagé, tronqué ou dans un autre encodage ; indiquez celui-ci dans document.encoding, ou réenregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
      <source>“%1” is not valid JSON: %2; correct the file and save it as UTF-8.</source>
      <translation>« %1 » n’est pas du JSON valide : %2 ; corrigez le fichier et enregistrez-le en UTF-8.</translation>
    </message>
    <message>
      <source>“%1” is not valid XML at line %2; export it again.</source>
      <translation>« %1 » n’est pas du XML valide à la ligne %2 ; exportez-le de nouveau.</translation>
    </message>
    <message>
      <source>“%1” is read by the run, and is never replaced; choose another name.</source>
      <translation>« %1 » est lu par l’exécution et n’est jamais remplacé ; choisissez un autre nom.</translation>
    </message>
    <message>
      <source>“%1” is sound or video, which cannot be read; choose its transcript or subtitles.</source>
      <translation>« %1 » est un fichier audio ou vidéo, format non pris en charge ; choisissez sa transcription ou ses sous-titres.</translation>
    </message>
    <message>
      <source>“%1” is unpriced; set model.price.input and model.price.output to see its cost.</source>
      <translation>« %1 » est sans tarif ; définissez model.price.input et model.price.output pour voir son coût.</translation>
    </message>
    <message>
      <source>“%1” lacks the reasoning effort “%2”, and gets “%3”.</source>
      <translation>« %1 » n’a pas l’effort de raisonnement « %2 » et reçoit « %3 ».</translation>
    </message>
    <message>
      <source>“%1” lies too deep within other files; save it on its own.</source>
      <translation>« %1 » est trop imbriqué dans d’autres fichiers ; enregistrez-le à part.</translation>
    </message>
    <message>
      <source>“%1” makes vectors and no text; choose another model.</source>
      <translation>« %1 » produit des vecteurs et pas de texte ; choisissez un autre modèle.</translation>
    </message>
    <message>
      <source>“%1” needs about %2 of memory, and this computer has %3; choose a smaller model or context window.</source>
      <translation>« %1 » demande environ %2 de mémoire, et cet ordinateur a %3 ; choisissez un modèle ou une fenêtre de contexte plus petits.</translation>
    </message>
    <message>
      <source>“%1” no longer reads as it did when this session began; export in another format, or open the file and run it again.</source>
      <translation>« %1 » ne se lit plus comme au début de cette session ; exportez dans un autre format, ou ouvrez le fichier et relancez l’exécution.</translation>
    </message>
    <message>
      <source>“%1” or one of: %2</source>
      <translation>« %1 » ou l’une de ces valeurs : %2</translation>
    </message>
    <message>
      <source>“%1” sets nothing; write it as key=value, such as chunking.size=2000.</source>
      <translation>« %1 » ne définit rien ; écrivez clé=valeur, par exemple chunking.size=2000.</translation>
    </message>
    <message>
      <source>“%1” takes no reasoning effort.</source>
      <translation>« %1 » n’accepte aucun effort de raisonnement.</translation>
    </message>
    <message>
      <source>“%1” uses %2, which cannot be counted exactly here; choose a byte-level BPE tokenizer such as that of Llama 3, Qwen or SmolLM2, or unset model.tokenizer for an estimate.</source>
      <translation>« %1 » utilise %2, ce qui empêche ici un décompte exact ; choisissez un tokeniseur BPE sur octets comme celui de Llama 3, Qwen ou SmolLM2, ou videz model.tokenizer pour obtenir une estimation.</translation>
    </message>
    <message>
      <source>“%1” was left untranslated.</source>
      <translation>« %1 » n’a pas été traduit.</translation>
    </message>
    <message>
      <source>“%1” was read as %2; if that is wrong, set document.encoding.</source>
      <translation>« %1 » a été lu en %2 ; si c’est une erreur, définissez document.encoding.</translation>
    </message>
    <message>
      <source>“%1” was rewritten rather than corrected.</source>
      <translation>« %1 » a été réécrit plutôt que corrigé.</translation>
    </message>
    <message>
      <source>“%2” for “%1”</source>
      <translation>« %2 » pour « %1 »</translation>
    </message>
    <message>
      <source>“chunked_enabled” must be true or false.</source>
      <translation>« chunked_enabled » doit valoir true ou false.</translation>
    </message>
    <message>
      <source>“chunkwright-cli COMMAND --help” lists a command’s options.</source>
      <translation>« chunkwright-cli COMMANDE --help » liste les options d’une commande.</translation>
    </message>
    <message>
      <source>“document” or “record”: what has a row in an extracted table.</source>
      <translation>« document » ou « record » : ce que représente une ligne du tableau extrait.</translation>
    </message>
    <message>
      <source>“messages” must be a list of objects with a role and content.</source>
      <translation>« messages » doit être une liste d’objets avec les champs role et content.</translation>
    </message>
    <message>
      <source>“quick” takes them from the text at no cost, “same” has the run’s model write them, and any other value names a model of the same provider.</source>
      <translation>« quick » les tire du texte sans frais, « same » les fait rédiger par le modèle de l’exécution, et toute autre valeur désigne un modèle du même fournisseur.</translation>
    </message>
    <message>
      <source>“serve” asks any further client to try again.</source>
      <translation>« serve » demande à tout client supplémentaire de réessayer.</translation>
    </message>
    <message>
      <source>“serve” refuses a larger body.</source>
      <translation>« serve » refuse un corps de requête plus gros.</translation>
    </message>
    <message>
      <source>≈%1</source>
      <comment>an estimated count</comment>
      <translation>≈%1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui</name>
    <message>
      <source>Delete…</source>
      <translation>Supprimer…</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Télécharger</translation>
    </message>
    <message>
      <source>Downloaded</source>
      <translation>Téléchargé</translation>
    </message>
    <message>
      <source>Good for</source>
      <translation>Utile pour</translation>
    </message>
    <message>
      <source>It needs no key, costs nothing, and your documents stay on this computer. A hosted model is faster and makes fewer mistakes.</source>
      <translation>Il ne demande aucune clé, ne coûte rien, et vos documents restent sur cet ordinateur. Un modèle hébergé est plus rapide et se trompe moins.</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modèles</translation>
    </message>
    <message>
      <source>Models (*.gguf)</source>
      <translation>Modèles (*.gguf)</translation>
    </message>
    <message>
      <source>RAM</source>
      <translation>RAM</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Use a GGUF file…</source>
      <translation>Utiliser un fichier GGUF…</translation>
    </message>
    <message>
      <source>about %1</source>
      <translation>environ %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::AnswerSheet</name>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message>
      <source>The notes that it was made of</source>
      <translation>Les notes dont il est tiré</translation>
    </message>
    <message>
      <source>Your text is stored, and stays when the document is run again.</source>
      <translation>Votre texte est stocké, et conservé quand le document est réexécuté.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::AuditSheet</name>
    <message>
      <source>%1.</source>
      <translation>%1.</translation>
    </message>
    <message>
      <source>Check a translation</source>
      <translation>Vérifier une traduction</translation>
    </message>
    <message>
      <source>Choose both files. They are compared sentence by sentence, and no model is asked.</source>
      <translation>Choisissez les deux fichiers. Ils sont comparés phrase par phrase, sans interroger de modèle.</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Choisir…</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>Comparer</translation>
    </message>
    <message>
      <source>Comparing…</source>
      <translation>Comparaison…</translation>
    </message>
    <message>
      <source>Export an HTML report</source>
      <translation>Exporter un rapport HTML</translation>
    </message>
    <message>
      <source>Export an HTML report…</source>
      <translation>Exporter un rapport HTML…</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Constat</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>Constats</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Endroit</translation>
    </message>
    <message>
      <source>Save as a memory</source>
      <translation>Enregistrer comme mémoire</translation>
    </message>
    <message>
      <source>Save as a memory…</source>
      <translation>Enregistrer comme mémoire…</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Enregistré dans %1.</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message>
      <source>Translation</source>
      <translation>Traduction</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Banner</name>
    <message>
      <source>Dismiss</source>
      <translation>Masquer</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::BriefSheet</name>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>Brief</source>
      <translation>Consignes</translation>
    </message>
    <message>
      <source>Have the model propose one from a sample</source>
      <translation>Les faire proposer par le modèle d’après un échantillon</translation>
    </message>
    <message>
      <source>It goes with every chunk, so that chunks which run at the same time decide alike. After a change, all of them are asked for again.</source>
      <translation>Elles accompagnent chaque segment, pour que ceux qui s’exécutent en même temps décident de même. Après une modification, tous sont redemandés.</translation>
    </message>
    <message>
      <source>Look it over before you apply it.</source>
      <translation>Relisez-les avant de les appliquer.</translation>
    </message>
    <message>
      <source>Open a document and connect a model first.</source>
      <translation>Ouvrez d’abord un document et connectez un modèle.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <source>The subject, the register, the form of address and the names.</source>
      <translation>Le sujet, le registre, le tutoiement ou le vouvoiement, et les noms.</translation>
    </message>
    <message>
      <source>There is no key for %1; connect the model first.</source>
      <translation>Il n’y a pas de clé pour %1 ; connectez d’abord le modèle.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChangeBar</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln open change(s)</source>
      <translation>
        <numerusform>%Ln modification en attente</numerusform>
        <numerusform>%Ln modifications en attente</numerusform>
      </translation>
    </message>
    <message>
      <source>Accept all</source>
      <translation>Tout accepter</translation>
    </message>
    <message>
      <source>Capitals</source>
      <translation>Majuscules</translation>
    </message>
    <message>
      <source>Every change in this document</source>
      <translation>Toutes les modifications de ce document</translation>
    </message>
    <message>
      <source>Formatting</source>
      <translation>Mise en forme</translation>
    </message>
    <message>
      <source>No change is open</source>
      <translation>Aucune modification en attente</translation>
    </message>
    <message>
      <source>Punctuation</source>
      <translation>Ponctuation</translation>
    </message>
    <message>
      <source>Reject all</source>
      <translation>Tout refuser</translation>
    </message>
    <message>
      <source>Spelling</source>
      <translation>Orthographe</translation>
    </message>
    <message>
      <source>White space</source>
      <translation>Espaces</translation>
    </message>
    <message>
      <source>Wording</source>
      <translation>Formulation</translation>
    </message>
    <message>
      <source>acceptance</source>
      <translation>acceptation</translation>
    </message>
    <message>
      <source>rejection</source>
      <translation>refus</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkGrid</name>
    <message>
      <source>%1: %2</source>
      <translation>%1 : %2</translation>
    </message>
    <message>
      <source>The state of each chunk</source>
      <translation>L’état de chaque segment</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkSummary</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln segment</numerusform>
        <numerusform>%Ln segments</numerusform>
      </translation>
    </message>
    <message>
      <source>Chunk sizes</source>
      <translation>Taille des segments</translation>
    </message>
    <message>
      <source>Chunk sizes in tokens</source>
      <translation>Taille des segments en jetons</translation>
    </message>
    <message>
      <source>Chunks</source>
      <translation>Segments</translation>
    </message>
    <message>
      <source>Covered</source>
      <translation>Couvert</translation>
    </message>
    <message>
      <source>Mean fill</source>
      <translation>Remplissage</translation>
    </message>
    <message>
      <source>Natural cuts</source>
      <translation>Coupures nettes</translation>
    </message>
    <message>
      <source>No chunks yet</source>
      <translation>Aucun segment</translation>
    </message>
    <message>
      <source>Over limit</source>
      <translation>Hors limite</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Jetons</translation>
    </message>
    <message>
      <source>Word, forced</source>
      <translation>Mot, forcée</translation>
    </message>
    <message>
      <source>largest, in tokens</source>
      <translation>maximum, en jetons</translation>
    </message>
    <message>
      <source>limit %1 tokens</source>
      <translation>limite : %1 jetons</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunkTableModel</name>
    <message>
      <source>#</source>
      <translation>#</translation>
    </message>
    <message>
      <source>%1, forced</source>
      <translation>%1, forcée</translation>
    </message>
    <message>
      <source>Ends at</source>
      <translation>Coupure</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>Section</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Jetons</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ChunksView</name>
    <message>
      <source>Current</source>
      <translation>Actuels</translation>
    </message>
    <message>
      <source>No chunks yet</source>
      <translation>Aucun segment</translation>
    </message>
    <message>
      <source>Pinned</source>
      <translation>Épinglés</translation>
    </message>
    <message>
      <source>The document and its chunks</source>
      <translation>Le document et ses segments</translation>
    </message>
    <message>
      <source>The document under the pinned settings</source>
      <translation>Le document avec les réglages épinglés</translation>
    </message>
    <message>
      <source>clearing of the cuts</source>
      <translation>l’effacement des coupures</translation>
    </message>
    <message>
      <source>joining of two chunks</source>
      <translation>la jonction de deux segments</translation>
    </message>
    <message>
      <source>move of a cut</source>
      <translation>le déplacement d’une coupure</translation>
    </message>
    <message>
      <source>new cut</source>
      <translation>l’ajout d’une coupure</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Commands</name>
    <message>
      <source>&amp;About Chunkwright</source>
      <translation>À &amp;propos de Chunkwright</translation>
    </message>
    <message>
      <source>&amp;Accept</source>
      <translation>&amp;Accepter</translation>
    </message>
    <message>
      <source>&amp;Accept as it is</source>
      <translation>&amp;Accepter tel quel</translation>
    </message>
    <message>
      <source>&amp;Brief…</source>
      <translation>Consi&amp;gnes…</translation>
    </message>
    <message>
      <source>&amp;Cancel</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <source>&amp;Check a translation</source>
      <translation>&amp;Vérifier une traduction</translation>
    </message>
    <message>
      <source>&amp;Chunks</source>
      <translation>&amp;Segments</translation>
    </message>
    <message>
      <source>&amp;Close the document</source>
      <translation>&amp;Fermer le document</translation>
    </message>
    <message>
      <source>&amp;Connect a model…</source>
      <translation>&amp;Connecter un modèle…</translation>
    </message>
    <message>
      <source>&amp;Discard my changes…</source>
      <translation>A&amp;bandonner mes modifications…</translation>
    </message>
    <message>
      <source>&amp;Edit the result…</source>
      <translation>&amp;Modifier le résultat…</translation>
    </message>
    <message>
      <source>&amp;End this chunk here</source>
      <translation>&amp;Terminer ce segment ici</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Exporter…</translation>
    </message>
    <message>
      <source>&amp;Fields to extract…</source>
      <translation>C&amp;hamps à extraire…</translation>
    </message>
    <message>
      <source>&amp;Find…</source>
      <translation>Re&amp;chercher…</translation>
    </message>
    <message>
      <source>&amp;Glossary…</source>
      <translation>&amp;Glossaire…</translation>
    </message>
    <message>
      <source>&amp;Import…</source>
      <translation>&amp;Importer…</translation>
    </message>
    <message>
      <source>&amp;Join with the next chunk</source>
      <translation>&amp;Joindre au segment suivant</translation>
    </message>
    <message>
      <source>&amp;Next change</source>
      <translation>Modification &amp;suivante</translation>
    </message>
    <message>
      <source>&amp;Next chunk</source>
      <translation>Segment sui&amp;vant</translation>
    </message>
    <message>
      <source>&amp;Next flag</source>
      <translation>Signalement &amp;suivant</translation>
    </message>
    <message>
      <source>&amp;Open documents…</source>
      <translation>&amp;Ouvrir des documents…</translation>
    </message>
    <message>
      <source>&amp;Paste as a document</source>
      <translation>C&amp;oller comme document</translation>
    </message>
    <message>
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <source>&amp;Previous change</source>
      <translation>Modification &amp;précédente</translation>
    </message>
    <message>
      <source>&amp;Previous chunk</source>
      <translation>Segment &amp;précédent</translation>
    </message>
    <message>
      <source>&amp;Previous flag</source>
      <translation>Signalement &amp;précédent</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <source>&amp;Reject</source>
      <translation>&amp;Refuser</translation>
    </message>
    <message>
      <source>&amp;Reset all</source>
      <translation>&amp;Tout réinitialiser</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>E&amp;xécuter</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <comment>the view of a run</comment>
      <translation>E&amp;xécution</translation>
    </message>
    <message>
      <source>&amp;Run this chunk again</source>
      <translation>&amp;Réexécuter ce segment</translation>
    </message>
    <message>
      <source>&amp;Save as a preset…</source>
      <translation>Enregistrer comme &amp;préréglage…</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>&amp;Réglages</translation>
    </message>
    <message>
      <source>&amp;Split and run again</source>
      <translation>Scin&amp;der et réexécuter</translation>
    </message>
    <message>
      <source>&amp;Summarise an essay</source>
      <translation>&amp;Résumer un essai</translation>
    </message>
    <message>
      <source>&amp;Try this chunk</source>
      <translation>Essa&amp;yer ce segment</translation>
    </message>
    <message>
      <source>&amp;What was read…</source>
      <translation>&amp;Ce qui a été lu…</translation>
    </message>
    <message>
      <source>&amp;Write the sections</source>
      <translation>Rédiger les &amp;sections</translation>
    </message>
    <message>
      <source>Add a ter&amp;m…</source>
      <translation>Ajouter un ter&amp;me…</translation>
    </message>
    <message>
      <source>Add a test &amp;question for the selection…</source>
      <translation>Ajouter une &amp;question de test pour la sélection…</translation>
    </message>
    <message>
      <source>As &amp;CSV…</source>
      <translation>En &amp;CSV…</translation>
    </message>
    <message>
      <source>As &amp;JSON Lines…</source>
      <translation>En &amp;JSON Lines…</translation>
    </message>
    <message>
      <source>As JSON Lines with &amp;vectors…</source>
      <translation>En JSON Lines avec &amp;vecteurs…</translation>
    </message>
    <message>
      <source>As a &amp;folder of files…</source>
      <translation>En &amp;dossier de fichiers…</translation>
    </message>
    <message>
      <source>Ask a&amp;gain with a note…</source>
      <translation>Redemander a&amp;vec une note…</translation>
    </message>
    <message>
      <source>Ask again for the col&amp;umn…</source>
      <translation>Redemander la col&amp;onne…</translation>
    </message>
    <message>
      <source>C&amp;lear the cuts made by hand</source>
      <translation>&amp;Effacer les coupures manuelles</translation>
    </message>
    <message>
      <source>C&amp;onfirm and go on</source>
      <translation>Con&amp;firmer et continuer</translation>
    </message>
    <message>
      <source>Check a trans&amp;lation…</source>
      <translation>Vérifier une &amp;traduction…</translation>
    </message>
    <message>
      <source>Close &amp;all</source>
      <translation>&amp;Tout fermer</translation>
    </message>
    <message>
      <source>Collect &amp;later</source>
      <translation>Récupérer p&amp;lus tard</translation>
    </message>
    <message>
      <source>Copy as co&amp;mmand</source>
      <translation>Copier comme co&amp;mmande</translation>
    </message>
    <message>
      <source>Cut &amp;here</source>
      <translation>Couper &amp;ici</translation>
    </message>
    <message>
      <source>Export a PDF on new pa&amp;ges</source>
      <translation>Exporter un PDF sur de nouvelles pa&amp;ges</translation>
    </message>
    <message>
      <source>Export a table for a re&amp;viewer…</source>
      <translation>Exporter un tableau po&amp;ur un relecteur…</translation>
    </message>
    <message>
      <source>Export a translation &amp;memory…</source>
      <translation>Exporter une &amp;mémoire de traduction…</translation>
    </message>
    <message>
      <source>Export an &amp;HTML report…</source>
      <translation>Exporter un rapport &amp;HTML…</translation>
    </message>
    <message>
      <source>Export rewrites &amp;bilingually</source>
      <translation>Exporter les réécritures en &amp;bilingue</translation>
    </message>
    <message>
      <source>Export with &amp;tracked changes</source>
      <translation>Exporter a&amp;vec suivi des modifications</translation>
    </message>
    <message>
      <source>Find &amp;next</source>
      <translation>Occurrence &amp;suivante</translation>
    </message>
    <message>
      <source>Find pre&amp;vious</source>
      <translation>Occurrence &amp;précédente</translation>
    </message>
    <message>
      <source>Memor&amp;y…</source>
      <translation>Mém&amp;oire…</translation>
    </message>
    <message>
      <source>Open a &amp;folder…</source>
      <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
      <source>Open the &amp;sample</source>
      <translation>Ouvrir l’exe&amp;mple</translation>
    </message>
    <message>
      <source>Pick an a&amp;ttempt…</source>
      <translation>Choisir une &amp;tentative…</translation>
    </message>
    <message>
      <source>Pin to c&amp;ompare</source>
      <translation>Épi&amp;ngler pour comparer</translation>
    </message>
    <message>
      <source>Plan the &amp;outline</source>
      <translation>Établir le p&amp;lan</translation>
    </message>
    <message>
      <source>R&amp;esult</source>
      <translation>Rés&amp;ultat</translation>
    </message>
    <message>
      <source>Re&amp;place in the result…</source>
      <translation>Re&amp;mplacer dans le résultat…</translation>
    </message>
    <message>
      <source>Res&amp;ume</source>
      <translation>&amp;Reprendre</translation>
    </message>
    <message>
      <source>Retr&amp;ieval</source>
      <translation>Rec&amp;herche</translation>
    </message>
    <message>
      <source>Retry the &amp;failed</source>
      <translation>Relancer les é&amp;checs</translation>
    </message>
    <message>
      <source>Run &amp;again…</source>
      <translation>Ré&amp;exécuter…</translation>
    </message>
    <message>
      <source>Run this document fi&amp;rst</source>
      <translation>Exécuter ce document en &amp;premier</translation>
    </message>
    <message>
      <source>Run with &amp;changes…</source>
      <translation>Exécuter avec des &amp;changements…</translation>
    </message>
    <message>
      <source>Score chunk se&amp;ttings</source>
      <translation>&amp;Noter le découpage</translation>
    </message>
    <message>
      <source>Show the e&amp;xact prompt</source>
      <translation>Afficher le pr&amp;ompt exact</translation>
    </message>
    <message>
      <source>Side&amp;bar</source>
      <translation>&amp;Barre latérale</translation>
    </message>
    <message>
      <source>T&amp;oken boundaries</source>
      <translation>Frontières des &amp;jetons</translation>
    </message>
    <message>
      <source>Take back a rev&amp;iewer’s table…</source>
      <translation>Re&amp;prendre le tableau d’un relecteur…</translation>
    </message>
    <message>
      <source>The pa&amp;ges of a PDF</source>
      <translation>Les pa&amp;ges d’un PDF</translation>
    </message>
    <message>
      <source>Write a &amp;long answer</source>
      <translation>Rédiger une réponse &amp;longue</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ComparisonHeader</name>
    <message>
      <source>%1 forced</source>
      <translation>forcées : %1</translation>
    </message>
    <message>
      <source>%1 full</source>
      <translation>remplis à %1</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1 : %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s)</source>
      <translation>
        <numerusform>%Ln segment</numerusform>
        <numerusform>%Ln segments</numerusform>
      </translation>
    </message>
    <message>
      <source>The same settings so far</source>
      <translation>Mêmes réglages pour l’instant</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ConnectionDialog</name>
    <message>
      <source>&amp;Address</source>
      <translation>&amp;Adresse</translation>
    </message>
    <message>
      <source>&amp;Key</source>
      <translation>&amp;Clé</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation>&amp;Modèle</translation>
    </message>
    <message>
      <source>&amp;Provider</source>
      <translation>&amp;Fournisseur</translation>
    </message>
    <message>
      <source>A key is known; paste another to replace it</source>
      <translation>Une clé est connue ; collez-en une autre pour la remplacer</translation>
    </message>
    <message>
      <source>A running server</source>
      <translation>Un serveur en marche</translation>
    </message>
    <message>
      <source>Another server compatible with OpenAI</source>
      <translation>Autre serveur compatible avec OpenAI</translation>
    </message>
    <message>
      <source>Asking %1 for its models…</source>
      <translation>Demande des modèles à %1…</translation>
    </message>
    <message>
      <source>Built in: echo, a dry run</source>
      <translation>Intégré : écho, une simulation</translation>
    </message>
    <message>
      <source>Built in: offline summariser</source>
      <translation>Intégré : résumeur hors ligne</translation>
    </message>
    <message>
      <source>Connect a model</source>
      <translation>Connecter un modèle</translation>
    </message>
    <message>
      <source>Context</source>
      <translation>Contexte</translation>
    </message>
    <message>
      <source>Fetches LiteLLM’s public table from %1.</source>
      <translation>Récupère la table publique de LiteLLM sur %1.</translation>
    </message>
    <message>
      <source>Fetching the prices…</source>
      <translation>Récupération des prix…</translation>
    </message>
    <message>
      <source>Forget the key</source>
      <translation>Oublier la clé</translation>
    </message>
    <message>
      <source>Found %1.</source>
      <translation>Trouvé : %1.</translation>
    </message>
    <message>
      <source>Input</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>It works: the answer came in %1.</source>
      <translation>Cela fonctionne : la réponse est arrivée en %1.</translation>
    </message>
    <message>
      <source>List models</source>
      <translation>Lister les modèles</translation>
    </message>
    <message>
      <source>Look for local servers</source>
      <translation>Chercher en local</translation>
    </message>
    <message>
      <source>Looking on this computer…</source>
      <translation>Recherche sur cet ordinateur…</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modèles</translation>
    </message>
    <message>
      <source>No keychain took the key, so it is kept in memory only until you quit.</source>
      <translation>Aucun trousseau n’a accepté la clé ; elle n’est gardée qu’en mémoire, jusqu’à la fermeture.</translation>
    </message>
    <message>
      <source>No model is chosen; pick one from the list, or type its name.</source>
      <translation>Aucun modèle n’est choisi ; choisissez-en un dans la liste, ou saisissez son nom.</translation>
    </message>
    <message>
      <source>No server answered on this computer; start Ollama, LM Studio, vLLM or llama.cpp, and look again.</source>
      <translation>Aucun serveur n’a répondu sur cet ordinateur ; démarrez Ollama, LM Studio, vLLM ou llama.cpp, puis relancez la recherche.</translation>
    </message>
    <message>
      <source>On this computer</source>
      <translation>Sur cet ordinateur</translation>
    </message>
    <message>
      <source>Only if the server asks for one</source>
      <translation>Seulement si le serveur en demande une</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>Sortie</translation>
    </message>
    <message>
      <source>Paste your API key</source>
      <translation>Collez votre clé d’API</translation>
    </message>
    <message>
      <source>Press Download first; you can go on working while it comes.</source>
      <translation>Appuyez d’abord sur Télécharger ; vous pouvez travailler pendant ce temps.</translation>
    </message>
    <message>
      <source>Prices are in US dollars for a million tokens.</source>
      <translation>Les tarifs sont en dollars américains par million de jetons.</translation>
    </message>
    <message>
      <source>Test</source>
      <translation>Tester</translation>
    </message>
    <message>
      <source>Testing %1…</source>
      <translation>Test de %1…</translation>
    </message>
    <message>
      <source>The prices are up to date.</source>
      <translation>Les prix sont à jour.</translation>
    </message>
    <message>
      <source>The server has no address yet; enter one that ends in /v1.</source>
      <translation>Le serveur n’a pas encore d’adresse ; saisissez-en une qui se termine par /v1.</translation>
    </message>
    <message numerus="yes">
      <source>The server lists %Ln model(s).</source>
      <translation>
        <numerusform>Le serveur propose %Ln modèle.</numerusform>
        <numerusform>Le serveur propose %Ln modèles.</numerusform>
      </translation>
    </message>
    <message>
      <source>The stored key is gone. One in an environment variable is still used.</source>
      <translation>La clé stockée est supprimée. Celle d’une variable d’environnement reste utilisée.</translation>
    </message>
    <message>
      <source>Update the prices</source>
      <translation>Mettre à jour les prix</translation>
    </message>
    <message>
      <source>Use this model</source>
      <translation>Utiliser ce modèle</translation>
    </message>
    <message>
      <source>With an API key</source>
      <translation>Avec une clé d’API</translation>
    </message>
    <message>
      <source>Workspace, if the key spans several</source>
      <translation>Espace de travail, si la clé en a plusieurs</translation>
    </message>
    <message>
      <source>change of model</source>
      <translation>le changement de modèle</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::CostPlot</name>
    <message>
      <source>%1 after %2</source>
      <translation>%1 après %2</translation>
    </message>
    <message>
      <source>%1 projected after %2</source>
      <translation>prévision : %1 après %2</translation>
    </message>
    <message>
      <source>budget</source>
      <translation>budget</translation>
    </message>
    <message>
      <source>projected</source>
      <translation>prévision</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::CurrentProject</name>
    <message>
      <source>leaving of the project</source>
      <translation>sortie du projet</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Desk</name>
    <message>
      <source>All units</source>
      <translation>Toutes les unités</translation>
    </message>
    <message>
      <source>Ask again for this unit</source>
      <translation>Redemander cette unité</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Modifiées</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Signalé</translation>
    </message>
    <message>
      <source>Gathering the units…</source>
      <translation>Rassemblement des unités…</translation>
    </message>
    <message>
      <source>No unit to show.</source>
      <translation>Aucune unité à afficher.</translation>
    </message>
    <message>
      <source>Only this unit is sent, with its present text and your note. That text stays among its versions.</source>
      <translation>Seule cette unité est envoyée, avec son texte actuel et votre note. Ce texte reste parmi ses versions.</translation>
    </message>
    <message>
      <source>This unit has no words for a model; type in it instead.</source>
      <translation>Cette unité n’a pas de mots pour un modèle ; modifiez-la directement.</translation>
    </message>
    <message>
      <source>Unreviewed</source>
      <translation>Non relues</translation>
    </message>
    <message>
      <source>Which units are shown</source>
      <translation>Les unités affichées</translation>
    </message>
    <message>
      <source>Words: %1 → %2 · %3% reviewed</source>
      <translation>Mots : %1 → %2 · %3 % relus</translation>
    </message>
    <message>
      <source>change of version</source>
      <translation>changement de version</translation>
    </message>
    <message>
      <source>confirmation</source>
      <translation>confirmation</translation>
    </message>
    <message>
      <source>typing</source>
      <translation>saisie</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DeskModel</name>
    <message>
      <source>Being answered…</source>
      <translation>Réponse en cours…</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Confirmée</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Modifiées</translation>
    </message>
    <message>
      <source>Flagged</source>
      <translation>Signalé</translation>
    </message>
    <message>
      <source>From the memory</source>
      <translation>Tirée de la mémoire</translation>
    </message>
    <message>
      <source>No answer yet.</source>
      <translation>Pas encore de réponse.</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Source</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DeskTable</name>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message>
      <source>Source and result</source>
      <translation>Source et résultat</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::DocumentView</name>
    <message>
      <source>%1 cut</source>
      <translation>coupure : %1</translation>
    </message>
    <message>
      <source>%1 tok</source>
      <translation>%1 jet.</translation>
    </message>
    <message>
      <source>Chunk %1 of %2</source>
      <translation>Segment %1 sur %2</translation>
    </message>
    <message>
      <source>forced cut: %1</source>
      <translation>coupure forcée : %1</translation>
    </message>
    <message>
      <source>overlap</source>
      <translation>chevauch.</translation>
    </message>
    <message>
      <source>text left out here</source>
      <translation>texte exclu ici</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Exports</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read in full. The export will say what is missing.</source>
      <translation>
        <numerusform>%Ln fichier n’a pas pu être lu en entier. L’export indiquera ce qui manque.</numerusform>
        <numerusform>%Ln fichiers n’ont pas pu être lus en entier. L’export indiquera ce qui manque.</numerusform>
      </translation>
    </message>
    <message>
      <source>Choose a folder for the results</source>
      <translation>Choisir un dossier pour les résultats</translation>
    </message>
    <message>
      <source>Choose a folder for the tables</source>
      <translation>Choisissez un dossier pour les tableaux</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>Choisir un dossier…</translation>
    </message>
    <message>
      <source>Choose an empty folder for the chunks</source>
      <translation>Choisir un dossier vide pour les segments</translation>
    </message>
    <message>
      <source>Excel workbook (*.xlsx)</source>
      <translation>Classeur Excel (*.xlsx)</translation>
    </message>
    <message>
      <source>Export a table for a reviewer</source>
      <translation>Exporter un tableau pour un relecteur</translation>
    </message>
    <message>
      <source>Export a translation memory</source>
      <translation>Exporter une mémoire de traduction</translation>
    </message>
    <message>
      <source>Export an HTML report</source>
      <translation>Exporter un rapport HTML</translation>
    </message>
    <message>
      <source>Export the chunks</source>
      <translation>Exporter les segments</translation>
    </message>
    <message>
      <source>Export the result</source>
      <translation>Exporter le résultat</translation>
    </message>
    <message>
      <source>Export the results</source>
      <translation>Exporter les résultats</translation>
    </message>
    <message>
      <source>Export with gaps</source>
      <translation>Exporter avec lacunes</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Obtenir les vecteurs</translation>
    </message>
    <message>
      <source>Get the vectors?</source>
      <translation>Obtenir les vecteurs ?</translation>
    </message>
    <message>
      <source>JSON (*.json)</source>
      <translation>JSON (*.json)</translation>
    </message>
    <message>
      <source>Markdown (*.md)</source>
      <translation>Markdown (*.md)</translation>
    </message>
    <message>
      <source>No section has been written. The file will say so.</source>
      <translation>Aucune section n’a été rédigée. Le fichier l’indiquera.</translation>
    </message>
    <message>
      <source>PDF (*.pdf)</source>
      <translation>PDF (*.pdf)</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Enregistré dans %1.</translation>
    </message>
    <message>
      <source>Table (*.csv)</source>
      <translation>Tableau (*.csv)</translation>
    </message>
    <message>
      <source>Take back a reviewer’s table</source>
      <translation>Reprendre le tableau d’un relecteur</translation>
    </message>
    <message>
      <source>Text (*.txt)</source>
      <translation>Texte (*.txt)</translation>
    </message>
    <message numerus="yes">
      <source>The answer is missing for %Ln chunk(s). Each gap will be marked in the file.</source>
      <translation>
        <numerusform>La réponse manque pour %Ln segment. La lacune sera marquée dans le fichier.</numerusform>
        <numerusform>La réponse manque pour %Ln segments. Chaque lacune sera marquée dans le fichier.</numerusform>
      </translation>
    </message>
    <message>
      <source>The notes have not been merged into one summary. The file will say so.</source>
      <translation>Les notes n’ont pas été fusionnées en un résumé. Le fichier l’indiquera.</translation>
    </message>
    <message>
      <source>The result is not complete</source>
      <translation>Le résultat est incomplet</translation>
    </message>
    <message>
      <source>Web page (*.html)</source>
      <translation>Page web (*.html)</translation>
    </message>
    <message>
      <source>Word document (*.docx)</source>
      <translation>Document Word (*.docx)</translation>
    </message>
    <message>
      <source>import of a reviewer’s table</source>
      <translation>import du tableau d’un relecteur</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FieldsSheet</name>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>Each field becomes a column. Every value comes with a quote, which is looked for in the document.</source>
      <translation>Chaque champ devient une colonne. Chaque valeur s’accompagne d’une citation, qui est recherchée dans le document.</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Champ</translation>
    </message>
    <message>
      <source>Fields</source>
      <translation>Champs</translation>
    </message>
    <message>
      <source>How the fields are given</source>
      <translation>Mode de saisie des champs</translation>
    </message>
    <message>
      <source>JSON Schema</source>
      <translation>Schéma JSON</translation>
    </message>
    <message>
      <source>List</source>
      <translation>Liste</translation>
    </message>
    <message>
      <source>The schema of one record. Its “properties” become the columns.</source>
      <translation>Le schéma d’un enregistrement. Ses « properties » deviennent les colonnes.</translation>
    </message>
    <message>
      <source>This schema cannot be shown as a list; change it here, or clear it.</source>
      <translation>Ce schéma ne peut pas s’afficher en liste ; modifiez-le ici, ou effacez-le.</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Type</translation>
    </message>
    <message>
      <source>What it means</source>
      <translation>Signification</translation>
    </message>
    <message>
      <source>What to extract</source>
      <translation>Données à extraire</translation>
    </message>
    <message>
      <source>change of fields</source>
      <translation>la modification des champs</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FindBar</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message>
      <source>%1 of the first %2</source>
      <translation>%1 sur les %2 premières</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <source>Find in the document</source>
      <translation>Rechercher dans le document</translation>
    </message>
    <message>
      <source>Next match</source>
      <translation>Occurrence suivante</translation>
    </message>
    <message>
      <source>No match</source>
      <translation>Introuvable</translation>
    </message>
    <message>
      <source>Previous match</source>
      <translation>Occurrence précédente</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::FollowUpBar</name>
    <message>
      <source>Ask</source>
      <translation>Demander</translation>
    </message>
    <message>
      <source>Ask a follow-up question, which builds on this one</source>
      <translation>Posez une question qui prolonge celle-ci</translation>
    </message>
    <message>
      <source>Follow-up question</source>
      <translation>Question de suivi</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::GlossarySheet</name>
    <message numerus="yes">
      <source>Added %Ln term(s).</source>
      <translation>
        <numerusform>%Ln terme ajouté.</numerusform>
        <numerusform>%Ln termes ajoutés.</numerusform>
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>Each chunk is sent the terms that it has, and its answer is checked for them. When you change a term, only those chunks run again. With nothing to write, a term stays as it is. For two senses, list a term twice, each with a note that says when it applies.</source>
      <translation>Chaque segment reçoit les termes qu’il contient, et sa réponse est vérifiée. Quand vous changez un terme, seuls ces segments sont relancés. Sans rien à écrire, un terme reste tel quel. Pour deux sens, inscrivez le terme deux fois, avec une note qui dit quand chacun s’applique.</translation>
    </message>
    <message>
      <source>Export CSV…</source>
      <translation>Exporter CSV…</translation>
    </message>
    <message>
      <source>Export the glossary</source>
      <translation>Exporter le glossaire</translation>
    </message>
    <message>
      <source>Glossaries (*.csv *.tsv *.txt *.tbx)</source>
      <translation>Glossaires (*.csv *.tsv *.txt *.tbx)</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glossaire</translation>
    </message>
    <message>
      <source>Have the model propose terms</source>
      <translation>Demander des termes au modèle</translation>
    </message>
    <message>
      <source>Have the model propose terms, for about %1</source>
      <translation>Demander des termes au modèle (env. %1)</translation>
    </message>
    <message>
      <source>Import CSV or TBX…</source>
      <translation>Importer un CSV ou un TBX…</translation>
    </message>
    <message>
      <source>Import a glossary</source>
      <translation>Importer un glossaire</translation>
    </message>
    <message>
      <source>Note, such as a gender</source>
      <translation>Note, p. ex. le genre</translation>
    </message>
    <message>
      <source>Open a document and connect a model first.</source>
      <translation>Ouvrez d’abord un document et connectez un modèle.</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Enregistré dans %1.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Terme</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Termes</translation>
    </message>
    <message>
      <source>The file has no term for %1.</source>
      <translation>Le fichier n’a aucun terme pour %1.</translation>
    </message>
    <message numerus="yes">
      <source>The model has proposed %Ln new term(s). Look them over before you apply them.</source>
      <translation>
        <numerusform>Le modèle a proposé %Ln nouveau terme. Relisez-le avant de l’appliquer.</numerusform>
        <numerusform>Le modèle a proposé %Ln nouveaux termes. Relisez-les avant de les appliquer.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>The model has read %1 of %Ln chunk(s)…</source>
      <translation>
        <numerusform>Lecture par le modèle : %1 sur %Ln segment…</numerusform>
        <numerusform>Lecture par le modèle : %1 sur %Ln segments…</numerusform>
      </translation>
    </message>
    <message>
      <source>There is no key for %1; apply your terms, and connect the model first.</source>
      <translation>Il n’y a pas de clé pour %1 ; appliquez vos termes et connectez d’abord le modèle.</translation>
    </message>
    <message>
      <source>What to write</source>
      <translation>À écrire</translation>
    </message>
    <message numerus="yes">
      <source>Your own entry was kept for %Ln more.</source>
      <translation>
        <numerusform>Votre entrée a été conservée pour %Ln autre.</numerusform>
        <numerusform>Vos entrées ont été conservées pour %Ln autres.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Histogram</name>
    <message>
      <source>%1 to %2: %3</source>
      <translation>%1 à %2 : %3</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Inspector</name>
    <message>
      <source>%1 in · %2 out</source>
      <translation>entrée %1 · sortie %2</translation>
    </message>
    <message>
      <source>%1, edited</source>
      <translation>%1, modifié</translation>
    </message>
    <message>
      <source>%1, from the memory</source>
      <translation>%1, de la mémoire</translation>
    </message>
    <message>
      <source>%1, picked</source>
      <translation>%1, choisi</translation>
    </message>
    <message>
      <source>%1, reused</source>
      <translation>%1, réutilisé</translation>
    </message>
    <message>
      <source>Attempts</source>
      <translation>Tentatives</translation>
    </message>
    <message>
      <source>Chunk %1</source>
      <translation>Segment %1</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Coût</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>Latence</translation>
    </message>
    <message>
      <source>Section</source>
      <translation>Section</translation>
    </message>
    <message>
      <source>State</source>
      <translation>État</translation>
    </message>
    <message>
      <source>Stop reason</source>
      <translation>Motif d’arrêt</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Jetons</translation>
    </message>
    <message>
      <source>finished</source>
      <translation>fin normale</translation>
    </message>
    <message>
      <source>output limit</source>
      <translation>limite de sortie</translation>
    </message>
    <message>
      <source>refused</source>
      <translation>refus</translation>
    </message>
    <message>
      <source>stopped early</source>
      <translation>arrêt prématuré</translation>
    </message>
    <message>
      <source>≈%1 in · ≈%2 out</source>
      <translation>entrée ≈%1 · sortie ≈%2</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Intake</name>
    <message numerus="yes">
      <source>%Ln file(s) could not be read.</source>
      <translation>
        <numerusform>%Ln fichier n’a pas pu être lu.</numerusform>
        <numerusform>%Ln fichiers n’ont pas pu être lus.</numerusform>
      </translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>Documents (%1)</source>
      <translation>Documents (%1)</translation>
    </message>
    <message>
      <source>Dropped text</source>
      <translation>Texte déposé</translation>
    </message>
    <message>
      <source>Files that were left out</source>
      <translation>Fichiers exclus</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <source>Open documents</source>
      <translation>Ouvrir des documents</translation>
    </message>
    <message>
      <source>Open every document in a folder</source>
      <translation>Ouvrir tous les documents d’un dossier</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>Mot de passe</translation>
    </message>
    <message>
      <source>Pasted text</source>
      <translation>Texte collé</translation>
    </message>
    <message>
      <source>Show why</source>
      <translation>Voir pourquoi</translation>
    </message>
    <message>
      <source>That holds no text; copy some text or a file first.</source>
      <translation>Il n’y a là aucun texte ; copiez d’abord du texte ou un fichier.</translation>
    </message>
    <message>
      <source>change of task</source>
      <translation>le changement de tâche</translation>
    </message>
    <message>
      <source>closing of the sample</source>
      <translation>la fermeture de l’exemple</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LabView</name>
    <message numerus="yes">
      <source>%Ln missed</source>
      <translation>
        <numerusform>%Ln manquée</numerusform>
        <numerusform>%Ln manquées</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln question(s)</source>
      <translation>
        <numerusform>%Ln question</numerusform>
        <numerusform>%Ln questions</numerusform>
      </translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <source>Answers cut</source>
      <translation>Réponses coupées</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Obtenir les vecteurs</translation>
    </message>
    <message>
      <source>Have the model write some…</source>
      <translation>En faire écrire au modèle…</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>Open questions</source>
      <translation>Ouvrir des questions</translation>
    </message>
    <message>
      <source>Open questions…</source>
      <translation>Ouvrir des questions…</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Précision</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Questions</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Rappel</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message numerus="yes">
      <source>Remove %Ln question(s)?</source>
      <translation>
        <numerusform>Retirer %Ln question ?</numerusform>
        <numerusform>Retirer %Ln questions ?</numerusform>
      </translation>
    </message>
    <message>
      <source>Remove all…</source>
      <translation>Tout retirer…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Retirer…</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
      <source>Save the questions</source>
      <translation>Enregistrer les questions</translation>
    </message>
    <message>
      <source>Saved to %1.</source>
      <translation>Enregistré dans %1.</translation>
    </message>
    <message>
      <source>Scores need questions with known answers. Open a CSV file with the columns “question” and “quote”, or select an answer in Chunks and add a test question from the Edit menu.</source>
      <translation>La notation demande des questions aux réponses connues. Ouvrez un CSV avec les colonnes « question » et « quote », ou sélectionnez une réponse dans le texte et ajoutez une question de test depuis le menu Édition.</translation>
    </message>
    <message>
      <source>Select the words of an answer in the text first.</source>
      <translation>Sélectionnez d’abord les mots d’une réponse dans le texte.</translation>
    </message>
    <message>
      <source>Table (*.csv)</source>
      <translation>Tableau (*.csv)</translation>
    </message>
    <message>
      <source>They go for good, unless you have saved them to a file.</source>
      <translation>Elles disparaissent pour de bon, sauf si vous les avez enregistrées dans un fichier.</translation>
    </message>
    <message>
      <source>Tokens retrieved</source>
      <translation>Jetons récupérés</translation>
    </message>
    <message>
      <source>Which question does the selection answer?</source>
      <translation>À quelle question la sélection répond-elle ?</translation>
    </message>
    <message>
      <source>Which settings retrieve best?</source>
      <translation>Quels réglages retrouvent le mieux ?</translation>
    </message>
    <message>
      <source>for each question</source>
      <translation>par question</translation>
    </message>
    <message>
      <source>of what is retrieved</source>
      <translation>de ce qui est récupéré</translation>
    </message>
    <message>
      <source>overlap with the answer</source>
      <translation>recouvrement de la réponse</translation>
    </message>
    <message>
      <source>whole in no chunk</source>
      <translation>entières dans aucun segment</translation>
    </message>
    <message>
      <source>± %1</source>
      <translation>± %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LiveText</name>
    <message>
      <source>The answer</source>
      <translation>La réponse</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LocalModelPanel</name>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>Supprimer « %1 » ?</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>Télécharger</translation>
    </message>
    <message>
      <source>From %1, under the licence %2.</source>
      <translation>De %1, sous licence %2.</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>Pause</translation>
    </message>
    <message>
      <source>Resume the download</source>
      <translation>Reprendre le téléchargement</translation>
    </message>
    <message>
      <source>This computer has only %1 of memory.</source>
      <translation>Cet ordinateur n’a que %1 de mémoire.</translation>
    </message>
    <message>
      <source>You can download it again at any time.</source>
      <translation>Vous pouvez le télécharger à nouveau à tout moment.</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>oui</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::LocalModels</name>
    <message>
      <source>Asking %1 for “%2”…</source>
      <translation>Demande de « %2 » à %1…</translation>
    </message>
    <message>
      <source>Checking “%1”…</source>
      <translation>Vérification de « %1 »…</translation>
    </message>
    <message>
      <source>Downloading “%1”: %2 of %3</source>
      <translation>Téléchargement de « %1 » : %2 sur %3</translation>
    </message>
    <message>
      <source>Loading “%1”…</source>
      <translation>Chargement de « %1 »…</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MainWindow</name>
    <message numerus="yes">
      <source>%1: %2 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>%1 : %2 sur %Ln segment traité.</numerusform>
        <numerusform>%1 : %2 sur %Ln segments traités.</numerusform>
      </translation>
    </message>
    <message>
      <source>Chunks</source>
      <translation>Segments</translation>
    </message>
    <message>
      <source>Get the vectors</source>
      <translation>Obtenir les vecteurs</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>Demande</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Retrieval</source>
      <translation>Recherche</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Exécution</translation>
    </message>
    <message>
      <source>Stop and quit</source>
      <translation>Arrêter et quitter</translation>
    </message>
    <message>
      <source>Stop the run and quit?</source>
      <translation>Arrêter l’exécution et quitter ?</translation>
    </message>
    <message>
      <source>The answers so far are kept, and you can resume the run next time.</source>
      <translation>Les réponses déjà reçues sont conservées, et vous pourrez reprendre l’exécution la prochaine fois.</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>Vues</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MemorySheet</name>
    <message numerus="yes">
      <source>%Ln translation(s) into %1.</source>
      <translation>
        <numerusform>%Ln traduction pour %1.</numerusform>
        <numerusform>%Ln traductions pour %1.</numerusform>
      </translation>
    </message>
    <message>
      <source>Add TMX files…</source>
      <translation>Ajouter des fichiers TMX…</translation>
    </message>
    <message>
      <source>Add a memory</source>
      <translation>Ajouter une mémoire</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>Exact matches are taken without asking the model. Near ones are shown to it, and to you as you review. The files are only read.</source>
      <translation>Les correspondances exactes sont reprises sans interroger le modèle. Les proches lui sont montrées, ainsi qu’à vous pendant la relecture. Les fichiers sont seulement lus.</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Fichiers</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Translation memories (*.tmx)</source>
      <translation>Mémoires de traduction (*.tmx)</translation>
    </message>
    <message>
      <source>Translation memory</source>
      <translation>Mémoire de traduction</translation>
    </message>
    <message>
      <source>change of memory</source>
      <translation>changement de mémoire</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Menus</name>
    <message>
      <source>&amp;Dark</source>
      <translation>S&amp;ombre</translation>
    </message>
    <message>
      <source>&amp;Delete a preset</source>
      <translation>&amp;Supprimer un préréglage</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>É&amp;dition</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Fichier</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>A&amp;ide</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>&amp;Langue</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Clair</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>E&amp;xécuter</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>&amp;Réglages</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <translation>&amp;Système</translation>
    </message>
    <message>
      <source>&amp;Theme</source>
      <translation>&amp;Thème</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Annuler</translation>
    </message>
    <message>
      <source>&amp;Use a preset</source>
      <translation>&amp;Utiliser un préréglage</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Affichage</translation>
    </message>
    <message>
      <source>A preset has that name already.</source>
      <translation>Un préréglage porte déjà ce nom.</translation>
    </message>
    <message>
      <source>C&amp;hanges</source>
      <translation>Mo&amp;difications</translation>
    </message>
    <message>
      <source>Chunkwright %1</source>
      <translation>Chunkwright %1</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>Supprimer « %1 » ?</translation>
    </message>
    <message>
      <source>Export the chun&amp;ks</source>
      <translation>Exporter les &amp;segments</translation>
    </message>
    <message>
      <source>Export the settings</source>
      <translation>Exporter les réglages</translation>
    </message>
    <message>
      <source>Free software under the MIT licence, built with Qt %1.</source>
      <translation>Logiciel libre sous licence MIT, réalisé avec Qt %1.</translation>
    </message>
    <message>
      <source>Import settings</source>
      <translation>Importer des réglages</translation>
    </message>
    <message>
      <source>Name the preset</source>
      <translation>Nommer le préréglage</translation>
    </message>
    <message>
      <source>Puts a document of any size through a language model, and gives it back whole.</source>
      <translation>Soumet un document de toute taille à un modèle de langage, et le restitue en entier.</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Remplacer</translation>
    </message>
    <message>
      <source>Replace “%1”?</source>
      <translation>Remplacer « %1 » ?</translation>
    </message>
    <message>
      <source>Rev&amp;iew</source>
      <translation>Ré&amp;vision</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Saved as the preset “%1”.</source>
      <translation>Préréglage « %1 » enregistré.</translation>
    </message>
    <message>
      <source>Saved to %1, which --config reads.</source>
      <translation>Enregistré dans %1, lisible avec --config.</translation>
    </message>
    <message>
      <source>The command is on the clipboard. It holds no key.</source>
      <translation>La commande est dans le presse-papiers. Elle ne contient aucune clé.</translation>
    </message>
    <message>
      <source>The language changes when you next start Chunkwright. All but English are model-translated.</source>
      <translation>La langue changera au prochain démarrage de Chunkwright. Toutes les langues sauf l’anglais sont traduites par un modèle.</translation>
    </message>
    <message>
      <source>The preset goes for good.</source>
      <translation>Le préréglage sera supprimé définitivement.</translation>
    </message>
    <message>
      <source>import of settings</source>
      <translation>l’import des réglages</translation>
    </message>
    <message>
      <source>reset of all settings</source>
      <translation>la réinitialisation des réglages</translation>
    </message>
    <message>
      <source>use of a preset</source>
      <translation>l’utilisation d’un préréglage</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Minimap</name>
    <message>
      <source>Map of the chunks</source>
      <translation>Carte des segments</translation>
    </message>
    <message>
      <source>The whole document. A wedge marks a forced cut.</source>
      <translation>Le document entier. Un triangle marque une coupure forcée.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::MissView</name>
    <message>
      <source> [cut] </source>
      <translation> [coupe] </translation>
    </message>
    <message>
      <source>%1 of the answer was retrieved.</source>
      <translation>%1 de la réponse a été récupéré.</translation>
    </message>
    <message>
      <source>All of the answer was retrieved.</source>
      <translation>Toute la réponse a été récupérée.</translation>
    </message>
    <message>
      <source>Choose a question to see what the search made of it.</source>
      <translation>Choisissez une question pour voir ce que la recherche en a fait.</translation>
    </message>
    <message>
      <source>Retrieved</source>
      <translation>Récupéré</translation>
    </message>
    <message>
      <source>Retrieved instead</source>
      <translation>Récupéré à la place</translation>
    </message>
    <message>
      <source>The answer, and what was retrieved</source>
      <translation>La réponse, et ce qui a été récupéré</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::OpenDocuments</name>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message>
      <source>Cutting into chunks…</source>
      <translation>Découpage en segments…</translation>
    </message>
    <message>
      <source>Cutting was cancelled; change or undo a setting to start it again.</source>
      <translation>Le découpage a été annulé ; modifiez un réglage ou annulez une modification pour le relancer.</translation>
    </message>
    <message>
      <source>Looking for files…</source>
      <translation>Recherche de fichiers…</translation>
    </message>
    <message>
      <source>Reading %1, %2 of %3…</source>
      <translation>Lecture de %1, %2 sur %3…</translation>
    </message>
    <message>
      <source>Reading %1, %2…</source>
      <translation>Lecture de %1, %2…</translation>
    </message>
    <message>
      <source>Reading %1…</source>
      <translation>Lecture de %1…</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>“%1” holds no file that can be read; choose a folder with documents.</source>
      <translation>« %1 » ne contient aucun fichier lisible ; choisissez un dossier de documents.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::PageView</name>
    <message>
      <source>Page %1 of %2</source>
      <translation>Page %1 sur %2</translation>
    </message>
    <message>
      <source>The pages and their chunks</source>
      <translation>Les pages et leurs segments</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>Agrandir</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>Réduire</translation>
    </message>
    <message>
      <source>removed</source>
      <translation>retiré</translation>
    </message>
    <message>
      <source>table</source>
      <translation>tableau</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ProjectList</name>
    <message>
      <source>%1 at %2</source>
      <translation>%1 à %2</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message>
      <source>&amp;Delete…</source>
      <translation>&amp;Supprimer…</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>&amp;Ouvrir</translation>
    </message>
    <message>
      <source>&amp;Resume</source>
      <translation>&amp;Reprendre</translation>
    </message>
    <message>
      <source>A batch to collect</source>
      <translation>Un lot à récupérer</translation>
    </message>
    <message>
      <source>A run is under way; let it finish, or cancel it, before you open another.</source>
      <translation>Une exécution est en cours ; laissez-la se terminer, ou annulez-la, avant d’en ouvrir une autre.</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Delete “%1”?</source>
      <translation>Supprimer « %1 » ?</translation>
    </message>
    <message>
      <source>Glossary</source>
      <translation>Glossaire</translation>
    </message>
    <message>
      <source>It is the project’s only run, so the project goes with it, for good. Your own files are not touched.</source>
      <translation>C’est la seule exécution du projet, qui disparaît donc avec elle, définitivement. Vos propres fichiers ne sont pas touchés.</translation>
    </message>
    <message>
      <source>Its answers and its ledger go for good. Your own files are not touched.</source>
      <translation>Ses réponses et son registre seront supprimés définitivement. Vos propres fichiers restent intacts.</translation>
    </message>
    <message>
      <source>Its batch goes on at the provider, and is billed.</source>
      <translation>Son lot continue chez le fournisseur, et sera facturé.</translation>
    </message>
    <message>
      <source>Its runs, your edits, its glossary and its brief go for good. Your own files are not touched.</source>
      <translation>Ses exécutions, vos modifications, son glossaire et ses consignes disparaissent définitivement. Vos propres fichiers ne sont pas touchés.</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>Mémoire</translation>
    </message>
    <message>
      <source>Not all was read</source>
      <translation>Lecture incomplète</translation>
    </message>
    <message>
      <source>Other runs</source>
      <translation>Autres exécutions</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>Projets</translation>
    </message>
    <message>
      <source>Re&amp;name…</source>
      <translation>Re&amp;nommer…</translation>
    </message>
    <message>
      <source>Rename</source>
      <translation>Renommer</translation>
    </message>
    <message>
      <source>Rename the project</source>
      <translation>Renommer le projet</translation>
    </message>
    <message>
      <source>Rename the run</source>
      <translation>Renommer l’exécution</translation>
    </message>
    <message>
      <source>Runs</source>
      <translation>Exécutions</translation>
    </message>
    <message>
      <source>The outline is ready</source>
      <translation>Le plan est prêt</translation>
    </message>
    <message>
      <source>The project has a later run. What you change in this one does not reach that.</source>
      <translation>Le projet a une exécution plus récente. Ce que vous modifiez ici ne s’y reporte pas.</translation>
    </message>
    <message>
      <source>This run holds vectors, so that they are not bought again.</source>
      <translation>Cette exécution garde des vecteurs, pour qu’ils ne soient pas rachetés.</translation>
    </message>
    <message>
      <source>Trial</source>
      <translation>Essai</translation>
    </message>
    <message>
      <source>What you run is kept here.</source>
      <translation>Ce que vous lancez est conservé ici.</translation>
    </message>
    <message>
      <source>today</source>
      <translation>aujourd’hui</translation>
    </message>
    <message>
      <source>yesterday</source>
      <translation>hier</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionModel</name>
    <message>
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>Question</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Rappel</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>coupée</translation>
    </message>
    <message>
      <source>model-written</source>
      <translation>écrite par un modèle</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionOptions</name>
    <message>
      <source>%1, %2 tokens</source>
      <translation>%1, %2 jetons</translation>
    </message>
    <message>
      <source>%1, about %2</source>
      <translation>%1, environ %2</translation>
    </message>
    <message>
      <source>One answer for all documents</source>
      <translation>Une réponse pour tous les documents</translation>
    </message>
    <message>
      <source>One summary for all documents</source>
      <translation>Un résumé pour tous les documents</translation>
    </message>
    <message>
      <source>Read everything</source>
      <translation>Tout lire</translation>
    </message>
    <message>
      <source>Search the best passages</source>
      <translation>Chercher les meilleurs passages</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionShelf</name>
    <message numerus="yes">
      <source>%Ln question(s) added.</source>
      <translation>
        <numerusform>%Ln question ajoutée.</numerusform>
        <numerusform>%Ln questions ajoutées.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::QuestionsSheet</name>
    <message numerus="yes">
      <source>%Ln request(s) · %1</source>
      <translation>
        <numerusform>%Ln requête · %1</numerusform>
        <numerusform>%Ln requêtes · %1</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln written…</source>
      <translation>
        <numerusform>%Ln écrite…</numerusform>
        <numerusform>%Ln écrites…</numerusform>
      </translation>
    </message>
    <message>
      <source>Each is about one passage, and is kept only if its quote is in the text. They are labelled as model-written, and tend to be easier to find than people’s own.</source>
      <translation>Chacune porte sur un passage, et n’est gardée que si sa citation est dans le texte. Elles sont marquées comme écrites par un modèle, et sont souvent plus faciles à retrouver que celles des gens.</translation>
    </message>
    <message>
      <source>Have the model write questions</source>
      <translation>Faire écrire des questions au modèle</translation>
    </message>
    <message>
      <source>Questions</source>
      <translation>Questions</translation>
    </message>
    <message>
      <source>Write</source>
      <translation>Écrire</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingLine</name>
    <message>
      <source>Show the pages</source>
      <translation>Afficher les pages</translation>
    </message>
    <message>
      <source>Show the text</source>
      <translation>Afficher le texte</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReadingSheet</name>
    <message>
      <source>%1  (p. %2)</source>
      <translation>%1  (p. %2)</translation>
    </message>
    <message>
      <source>%1% left out</source>
      <translation>%1 % exclu</translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln page</numerusform>
        <numerusform>%Ln pages</numerusform>
      </translation>
    </message>
    <message>
      <source>&amp;Encoding</source>
      <translation>&amp;Encodage</translation>
    </message>
    <message>
      <source>&amp;Remove headers, footers and navigation</source>
      <translation>&amp;Retirer en-têtes, pieds de page et navigation</translation>
    </message>
    <message>
      <source>&amp;Sections to work on</source>
      <translation>&amp;Sections à traiter</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>As the settings say</source>
      <translation>Selon les réglages</translation>
    </message>
    <message>
      <source>Leave out &amp;pages</source>
      <translation>&amp;Pages à exclure</translation>
    </message>
    <message>
      <source>Such as 1-4, 9, counted from the first page of the file</source>
      <translation>Par exemple 1-4, 9, à compter de la première page du fichier</translation>
    </message>
    <message>
      <source>The file will be read again, whole and without the cuts made by hand.</source>
      <translation>Le fichier sera relu en entier, sans les coupures manuelles.</translation>
    </message>
    <message>
      <source>The text that was removed</source>
      <translation>Le texte retiré</translation>
    </message>
    <message>
      <source>What was read of “%1”</source>
      <translation>Ce qui a été lu de « %1 »</translation>
    </message>
    <message>
      <source>choice of pages and sections</source>
      <translation>le choix des pages et des sections</translation>
    </message>
    <message>
      <source>headers and footers removed</source>
      <translation>en-têtes et pieds de page retirés</translation>
    </message>
    <message>
      <source>navigation removed</source>
      <translation>navigation retirée</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecallPlot</name>
    <message>
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <source>%1: recall %2 ± %3, from %4 tokens</source>
      <translation>%1 : rappel %2 ± %3, avec %4 jetons</translation>
    </message>
    <message>
      <source>Current</source>
      <translation>Actuels</translation>
    </message>
    <message>
      <source>Recall against the tokens retrieved</source>
      <translation>Rappel selon les jetons récupérés</translation>
    </message>
    <message>
      <source>Recommended</source>
      <translation>Recommandé</translation>
    </message>
    <message>
      <source>size %1, overlap %2, %3</source>
      <translation>taille %1, chevauchement %2, %3</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecordModel</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>Document</source>
      <translation>Document</translation>
    </message>
    <message>
      <source>“%1”</source>
      <translation>« %1 »</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RecordsView</name>
    <message numerus="yes">
      <source>%Ln chunk(s) will be sent, for this field alone. Other cells that you have confirmed or changed stay.</source>
      <translation>
        <numerusform>%Ln segment sera envoyé, pour ce champ seul. Les autres cellules que vous avez confirmées ou modifiées restent.</numerusform>
        <numerusform>%Ln segments seront envoyés, pour ce champ seul. Les autres cellules que vous avez confirmées ou modifiées restent.</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask again for all of “%1”</source>
      <translation>Redemander toute la colonne « %1 »</translation>
    </message>
    <message>
      <source>Ask again for this “%1”</source>
      <translation>Redemander « %1 » pour cette ligne</translation>
    </message>
    <message>
      <source>No record was found.</source>
      <translation>Aucun enregistrement n’a été trouvé.</translation>
    </message>
    <message>
      <source>Show in the document</source>
      <translation>Afficher dans le document</translation>
    </message>
    <message>
      <source>The extracted table</source>
      <translation>Le tableau extrait</translation>
    </message>
    <message>
      <source>The model’s quote is not in the document, or states something else: “%1”</source>
      <translation>La citation du modèle est absente du document, ou dit autre chose : « %1 »</translation>
    </message>
    <message>
      <source>The quote in its document</source>
      <translation>La citation dans son document</translation>
    </message>
    <message>
      <source>The values to choose from</source>
      <translation>Les valeurs au choix</translation>
    </message>
    <message>
      <source>There is no quote for this value.</source>
      <translation>Il n’y a pas de citation pour cette valeur.</translation>
    </message>
    <message>
      <source>change of a cell</source>
      <translation>modification d’une cellule</translation>
    </message>
    <message>
      <source>confirmation</source>
      <translation>confirmation</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RenderedView</name>
    <message>
      <source>[picture]</source>
      <translation>[image]</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ReplaceBar</name>
    <message>
      <source>Close the search</source>
      <translation>Fermer la recherche</translation>
    </message>
    <message>
      <source>Find in the result</source>
      <translation>Rechercher dans le résultat</translation>
    </message>
    <message numerus="yes">
      <source>Found %Ln time(s) in this document</source>
      <translation>
        <numerusform>%Ln occurrence dans ce document</numerusform>
        <numerusform>%Ln occurrences dans ce document</numerusform>
      </translation>
    </message>
    <message>
      <source>Match case</source>
      <translation>Respecter la casse</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Remplacer</translation>
    </message>
    <message>
      <source>Replace all</source>
      <translation>Tout remplacer</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>Remplacer par</translation>
    </message>
    <message numerus="yes">
      <source>Replaced in %Ln unit(s)</source>
      <translation>
        <numerusform>Remplacé dans %Ln unité</numerusform>
        <numerusform>Remplacé dans %Ln unités</numerusform>
      </translation>
    </message>
    <message>
      <source>replacement</source>
      <translation>remplacement</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RequestView</name>
    <message>
      <source>A step-by-step guide to setting up a home network, for beginners</source>
      <translation>Un guide pas à pas pour installer un réseau domestique, destiné aux débutants</translation>
    </message>
    <message>
      <source>Request</source>
      <translation>Demande</translation>
    </message>
    <message>
      <source>The model answers at once, with no outline.</source>
      <translation>Le modèle répond directement, sans plan.</translation>
    </message>
    <message>
      <source>The model plans an outline, which you can change. Then it writes each section, with those before it in view.</source>
      <translation>Le modèle établit un plan, que vous pouvez modifier. Il rédige ensuite chaque section en tenant compte des précédentes.</translation>
    </message>
    <message>
      <source>What is to be written?</source>
      <translation>Que faut-il rédiger ?</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::ResultView</name>
    <message>
      <source>%1 failed.</source>
      <translation>%1 en échec.</translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln chunk(s) answered.</source>
      <translation>
        <numerusform>Traité : %1 sur %Ln segment.</numerusform>
        <numerusform>Traités : %1 sur %Ln segments.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%1 of %Ln section(s) written.</source>
      <translation>
        <numerusform>Rédigée : %1 sur %Ln section.</numerusform>
        <numerusform>Rédigées : %1 sur %Ln sections.</numerusform>
      </translation>
    </message>
    <message>
      <source>%1 to look at.</source>
      <translation>%1 à vérifier.</translation>
    </message>
    <message>
      <source>%1.</source>
      <translation>%1.</translation>
    </message>
    <message>
      <source>%1: %2.</source>
      <translation>%1 : %2.</translation>
    </message>
    <message>
      <source>%1: edit the result</source>
      <translation>%1 : modifier le résultat</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s), all answered.</source>
      <translation>
        <numerusform>%Ln segment, traité.</numerusform>
        <numerusform>%Ln segments, tous traités.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln file(s) not read in full.</source>
      <translation>
        <numerusform>%Ln fichier non lu en entier.</numerusform>
        <numerusform>%Ln fichiers non lus en entier.</numerusform>
      </translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>Différences</translation>
    </message>
    <message>
      <source>Edit the result</source>
      <translation>Modifier le résultat</translation>
    </message>
    <message>
      <source>No result yet</source>
      <translation>Pas encore de résultat</translation>
    </message>
    <message>
      <source>Press Run. You can read the answers here as they arrive.</source>
      <translation>Cliquez sur Exécuter. Vous pourrez lire ici les réponses à mesure qu’elles arrivent.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Rapport</translation>
    </message>
    <message>
      <source>Sections</source>
      <translation>Sections</translation>
    </message>
    <message>
      <source>Side by side</source>
      <translation>Côte à côte</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>Tableau</translation>
    </message>
    <message>
      <source>The notes are not merged yet.</source>
      <translation>Les notes ne sont pas encore fusionnées.</translation>
    </message>
    <message>
      <source>The outline is ready. Change it if you like, and then write the sections.</source>
      <translation>Le plan est prêt. Modifiez-le au besoin, puis rédigez les sections.</translation>
    </message>
    <message>
      <source>The whole result</source>
      <translation>Le résultat entier</translation>
    </message>
    <message>
      <source>This document has not been run</source>
      <translation>Aucune exécution pour ce document</translation>
    </message>
    <message>
      <source>Whole result</source>
      <translation>Résultat entier</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Review</name>
    <message>
      <source>%1: %2</source>
      <translation>%1 : %2</translation>
    </message>
    <message>
      <source>&amp;Write this part again</source>
      <translation>&amp;Rédiger de nouveau cette partie</translation>
    </message>
    <message>
      <source>Attempt</source>
      <translation>Tentative</translation>
    </message>
    <message>
      <source>Attempt %1 · %2 · %3 · %4</source>
      <translation>Tentative %1 · %2 · %3 · %4</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <source>Discard your changes to this chunk?</source>
      <translation>Abandonner vos modifications de ce segment ?</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Instruction</translation>
    </message>
    <message>
      <source>It gave no text, or its text is no longer kept.</source>
      <translation>Elle n’a donné aucun texte, ou son texte n’est plus conservé.</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <source>Reply</source>
      <translation>Réponse brute</translation>
    </message>
    <message>
      <source>Run this chunk</source>
      <translation>Exécuter ce segment</translation>
    </message>
    <message>
      <source>The changes hold for this chunk only. To use another provider, choose it in the bar above first.</source>
      <translation>Les changements ne valent que pour ce segment. Pour utiliser un autre fournisseur, choisissez-le d’abord dans la barre ci-dessus.</translation>
    </message>
    <message>
      <source>The model’s answers come back. Where there is none, resuming asks for one.</source>
      <translation>Les réponses du modèle reviennent. Là où il n’y en a pas, la reprise en demande une.</translation>
    </message>
    <message>
      <source>Use this attempt</source>
      <translation>Utiliser cette tentative</translation>
    </message>
    <message>
      <source>run with changes</source>
      <translation>exécuter avec des changements</translation>
    </message>
    <message>
      <source>the attempts</source>
      <translation>les tentatives</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RunControls</name>
    <message>
      <source>%1, not %2</source>
      <translation>%1 au lieu de %2</translation>
    </message>
    <message>
      <source>As it would be sent, but for context from answers that have not arrived.</source>
      <translation>Tel qu’il serait envoyé, hormis le contexte des réponses pas encore reçues.</translation>
    </message>
    <message>
      <source>Ask for every answer anew?</source>
      <translation>Redemander toutes les réponses ?</translation>
    </message>
    <message>
      <source>Each chunk is sent and paid for again. Your edits and choices stay, and so does an old answer until a whole new one has arrived.</source>
      <translation>Chaque segment est renvoyé et payé de nouveau. Vos modifications et vos choix restent, de même qu’une ancienne réponse tant qu’une nouvelle n’est pas arrivée en entier.</translation>
    </message>
    <message>
      <source>Exactly as it was sent in the last attempt.</source>
      <translation>Exactement tel qu’il a été envoyé à la dernière tentative.</translation>
    </message>
    <message>
      <source>Exactly as it would be sent.</source>
      <translation>Exactement tel qu’il serait envoyé.</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>Réexécuter</translation>
    </message>
    <message>
      <source>The prompt</source>
      <translation>Le prompt</translation>
    </message>
    <message>
      <source>The prompt for chunk %1</source>
      <translation>Le prompt du segment %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::RunView</name>
    <message>
      <source>%1 flagged · %2 failed</source>
      <translation>signalés %1 · échecs %2</translation>
    </message>
    <message>
      <source>%1 in</source>
      <translation>entrée %1</translation>
    </message>
    <message>
      <source>%1 in a batch</source>
      <translation>%1 dans un lot</translation>
    </message>
    <message>
      <source>%1 in all</source>
      <translation>%1 au total</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message>
      <source>%1 on %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message>
      <source>%1 out</source>
      <translation>sortie %1</translation>
    </message>
    <message>
      <source>%1 retried · %2 split</source>
      <translation>relancés %1 · scindés %2</translation>
    </message>
    <message>
      <source>%1 reused</source>
      <translation>réutilisés : %1</translation>
    </message>
    <message>
      <source>%1, %2</source>
      <translation>%1, %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s)</source>
      <translation>
        <numerusform>%Ln requête</numerusform>
        <numerusform>%Ln requêtes</numerusform>
      </translation>
    </message>
    <message>
      <source>A batch has no latency</source>
      <translation>Un lot n’a pas de latence</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Coût</translation>
    </message>
    <message>
      <source>Cost over time</source>
      <translation>Évolution du coût</translation>
    </message>
    <message>
      <source>Events</source>
      <translation>Événements</translation>
    </message>
    <message>
      <source>Latency</source>
      <translation>Latence</translation>
    </message>
    <message>
      <source>Median latency</source>
      <translation>Latence médiane</translation>
    </message>
    <message>
      <source>Needs a look</source>
      <translation>À vérifier</translation>
    </message>
    <message>
      <source>No answer has come yet</source>
      <translation>Aucune réponse pour l’instant</translation>
    </message>
    <message>
      <source>Nothing has run yet</source>
      <translation>Aucune exécution pour l’instant</translation>
    </message>
    <message>
      <source>Press Run, and watch the answers, their cost and any trouble here.</source>
      <translation>Cliquez sur Exécuter, et suivez ici les réponses, leur coût et les éventuels problèmes.</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progression</translation>
    </message>
    <message>
      <source>Requests over time</source>
      <translation>Évolution des requêtes</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Jetons</translation>
    </message>
    <message>
      <source>Tokens over time</source>
      <translation>Évolution des jetons</translation>
    </message>
    <message>
      <source>about %1 left</source>
      <translation>reste environ %1</translation>
    </message>
    <message>
      <source>budget %1</source>
      <translation>budget %1</translation>
    </message>
    <message>
      <source>estimate %1</source>
      <translation>estimation %1</translation>
    </message>
    <message>
      <source>first token %1</source>
      <translation>premier jeton %1</translation>
    </message>
    <message>
      <source>in a batch</source>
      <translation>dans un lot</translation>
    </message>
    <message>
      <source>median</source>
      <translation>médiane</translation>
    </message>
    <message>
      <source>no budget</source>
      <translation>pas de budget</translation>
    </message>
    <message>
      <source>no estimate</source>
      <translation>pas d’estimation</translation>
    </message>
    <message>
      <source>p95 %1 · p99 %2</source>
      <translation>p95 %1 · p99 %2</translation>
    </message>
    <message>
      <source>starting</source>
      <translation>démarrage</translation>
    </message>
    <message>
      <source>streaming</source>
      <translation>réception</translation>
    </message>
    <message>
      <source>within a day</source>
      <translation>sous un jour</translation>
    </message>
    <message>
      <source>≈%1</source>
      <translation>≈%1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Runner</name>
    <message>
      <source>settings of an earlier run</source>
      <translation>les réglages d’une exécution antérieure</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SectionsView</name>
    <message>
      <source>%1. %2</source>
      <translation>%1. %2</translation>
    </message>
    <message>
      <source>A line for each section. Change, add, remove or move lines as you like.</source>
      <translation>Une ligne par section. Modifiez, ajoutez, supprimez ou déplacez les lignes à votre gré.</translation>
    </message>
    <message>
      <source>A line for each section. If you change the outline, its sections are written anew.</source>
      <translation>Une ligne par section. Si vous modifiez le plan, ses sections sont rédigées de nouveau.</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Plan</translation>
    </message>
    <message>
      <source>Reasoning</source>
      <translation>Raisonnement</translation>
    </message>
    <message>
      <source>Reasoning, which is not part of the result</source>
      <translation>Le raisonnement, qui ne fait pas partie du résultat</translation>
    </message>
    <message>
      <source>Save the outline</source>
      <translation>Enregistrer le plan</translation>
    </message>
    <message>
      <source>The outline and its sections</source>
      <translation>Le plan et ses sections</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Selection</name>
    <message>
      <source>“%1” is no longer open; choose this run in its project to bring it back.</source>
      <translation>« %1 » n’est plus ouvert ; choisissez cette exécution dans son projet pour le rouvrir.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingEditor</name>
    <message>
      <source>%1 +%2</source>
      <translation>%1 +%2</translation>
    </message>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>Choose a folder</source>
      <translation>Choisir un dossier</translation>
    </message>
    <message>
      <source>Move down</source>
      <translation>Descendre</translation>
    </message>
    <message>
      <source>Move up</source>
      <translation>Monter</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>Rien</translation>
    </message>
    <message>
      <source>off</source>
      <translation>désactivé</translation>
    </message>
    <message>
      <source>on</source>
      <translation>activé</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsModel</name>
    <message>
      <source>change of “%1”</source>
      <translation>la modification de « %1 »</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SettingsPanel</name>
    <message>
      <source>%1, in %2</source>
      <translation>%1, en %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln at once</source>
      <translation>
        <numerusform>%Ln à la fois</numerusform>
        <numerusform>%Ln à la fois</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln webhook(s)</source>
      <translation>
        <numerusform>%Ln webhook</numerusform>
        <numerusform>%Ln webhooks</numerusform>
      </translation>
    </message>
    <message>
      <source>All settings</source>
      <translation>Tous les réglages</translation>
    </message>
    <message>
      <source>Fewer settings</source>
      <translation>Moins de réglages</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>Plus de réglages</translation>
    </message>
    <message>
      <source>Reset “%1”</source>
      <translation>Réinitialiser « %1 »</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Réglages</translation>
    </message>
    <message>
      <source>checks off</source>
      <translation>sans contrôles</translation>
    </message>
    <message>
      <source>checks on</source>
      <translation>avec contrôles</translation>
    </message>
    <message>
      <source>encrypted</source>
      <translation>chiffré</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SharedState</name>
    <message>
      <source>Enter a key…</source>
      <translation>Saisir une clé…</translation>
    </message>
    <message>
      <source>There is no key for %1; enter one to run.</source>
      <translation>Il n’y a pas de clé pour %1 ; saisissez-en une pour lancer l’exécution.</translation>
    </message>
    <message>
      <source>This belongs to the project “%1”, whose glossary, memory and brief apply.</source>
      <translation>Ceci appartient au projet « %1 », dont le glossaire, la mémoire et les consignes s’appliquent.</translation>
    </message>
    <message>
      <source>“%1” is downloaded and ready.</source>
      <translation>« %1 » est téléchargé et prêt.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Sheet</name>
    <message>
      <source>Ask again</source>
      <translation>Redemander</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Only the start is shown; “Copy” takes all of it.</source>
      <translation>Seul le début est affiché ; « Copier » prend le tout.</translation>
    </message>
    <message>
      <source>What should be different?</source>
      <translation>Que faut-il changer ?</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SideBySideView</name>
    <message>
      <source>Being answered…</source>
      <translation>Réponse en cours…</translation>
    </message>
    <message>
      <source>No answer: %1</source>
      <translation>Pas de réponse : %1</translation>
    </message>
    <message>
      <source>Not answered yet.</source>
      <translation>Pas encore de réponse.</translation>
    </message>
    <message>
      <source>Nothing here bears on the question.</source>
      <translation>Rien ici ne concerne la question.</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message>
      <source>Source and result</source>
      <translation>Source et résultat</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Sidebar</name>
    <message>
      <source>%1 failed</source>
      <translation>%1 en échec</translation>
    </message>
    <message>
      <source>%1 of %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message>
      <source>%1 tokens</source>
      <translation>%1 jetons</translation>
    </message>
    <message numerus="yes">
      <source>%Ln page(s)</source>
      <translation>
        <numerusform>%Ln page</numerusform>
        <numerusform>%Ln pages</numerusform>
      </translation>
    </message>
    <message>
      <source>+ Add documents…</source>
      <translation>+ Ajouter des documents…</translation>
    </message>
    <message>
      <source>Could not be read</source>
      <translation>Illisible</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>Documents</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Traité</translation>
    </message>
    <message>
      <source>Leave it out</source>
      <translation>L’exclure</translation>
    </message>
    <message>
      <source>Needs a look</source>
      <translation>À vérifier</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>Relu</translation>
    </message>
    <message>
      <source>Runs first</source>
      <translation>En premier</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StatusLine</name>
    <message>
      <source>%1 (exact)</source>
      <translation>%1 (exact)</translation>
    </message>
    <message>
      <source>%1 after %2 · %3</source>
      <translation>%1 après %2 · %3</translation>
    </message>
    <message>
      <source>%1 · %2</source>
      <translation>%1 · %2</translation>
    </message>
    <message numerus="yes">
      <source>A batch of %Ln request(s) is at the provider</source>
      <translation>
        <numerusform>Un lot de %Ln requête est chez le fournisseur</numerusform>
        <numerusform>Un lot de %Ln requêtes est chez le fournisseur</numerusform>
      </translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Reading and cutting</source>
      <translation>Lecture et découpage</translation>
    </message>
    <message>
      <source>chunked in %1</source>
      <translation>découpé en %1</translation>
    </message>
    <message>
      <source>token counts are estimates</source>
      <translation>les nombres de jetons sont estimés</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::StoreKeeper</name>
    <message>
      <source>A batch for “%1” is waiting to be collected.</source>
      <translation>Un lot pour « %1 » attend d’être récupéré.</translation>
    </message>
    <message>
      <source>Choose a passphrase</source>
      <translation>Choisir une phrase secrète</translation>
    </message>
    <message>
      <source>Collect</source>
      <translation>Récupérer</translation>
    </message>
    <message>
      <source>Encrypt</source>
      <translation>Chiffrer</translation>
    </message>
    <message>
      <source>Encrypt the store?</source>
      <translation>Chiffrer le dépôt ?</translation>
    </message>
    <message>
      <source>Every run in it is encrypted, earlier ones too, and it stays so. The key is kept in your keychain, or else comes from a passphrase. Without it the runs cannot be read.</source>
      <translation>Toutes ses exécutions seront chiffrées, y compris les anciennes, et le resteront. La clé est gardée dans votre trousseau, ou à défaut tirée d’une phrase secrète. Sans elle, les exécutions sont illisibles.</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Phrase secrète</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>The same again</source>
      <translation>Confirmation</translation>
    </message>
    <message>
      <source>The store is locked; unlock it to run anything or see your projects.</source>
      <translation>Le stockage est verrouillé ; déverrouillez-le pour lancer quoi que ce soit ou voir vos projets.</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>Réessayer</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Déverrouiller</translation>
    </message>
    <message>
      <source>Unlock the store</source>
      <translation>Déverrouiller le dépôt</translation>
    </message>
    <message>
      <source>Unlock…</source>
      <translation>Déverrouiller…</translation>
    </message>
    <message numerus="yes">
      <source>Your last run, “%1”, ended at %2 of %Ln chunk(s).</source>
      <translation>
        <numerusform>Votre dernière exécution, « %1 », s’est arrêtée à %2 sur %Ln segment.</numerusform>
        <numerusform>Votre dernière exécution, « %1 », s’est arrêtée à %2 sur %Ln segments.</numerusform>
      </translation>
    </message>
  </context>
  <context>
    <name>cw::ui::SweepPanel</name>
    <message>
      <source>Apply</source>
      <translation>Appliquer</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>Coupées</translation>
    </message>
    <message>
      <source>Double-click a row to apply its settings.</source>
      <translation>Double-cliquez sur une ligne pour appliquer ses réglages.</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>No scores yet</source>
      <translation>Pas encore de notes</translation>
    </message>
    <message>
      <source>Overlap</source>
      <translation>Chevauchement</translation>
    </message>
    <message>
      <source>Overlaps of more than half the size were left out.</source>
      <translation>Les chevauchements de plus de la moitié de la taille ont été omis.</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Précision</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>Rappel</translation>
    </message>
    <message>
      <source>Recall against the tokens retrieved, with 95% intervals</source>
      <translation>Rappel selon les jetons récupérés, avec intervalles à 95 %</translation>
    </message>
    <message>
      <source>Scores of the sweep</source>
      <translation>Notes du balayage</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Strategies</source>
      <translation>Stratégies</translation>
    </message>
    <message>
      <source>Strategy</source>
      <translation>Stratégie</translation>
    </message>
    <message>
      <source>Sweep the sizes</source>
      <translation>Balayer les tailles</translation>
    </message>
    <message>
      <source>Sweeping…</source>
      <translation>Balayage…</translation>
    </message>
    <message>
      <source>The cheapest that is not measurably worse than the best: %1.</source>
      <translation>Le moins cher qui ne soit pas mesurablement pire que le meilleur : %1.</translation>
    </message>
    <message>
      <source>Tokens</source>
      <translation>Jetons</translation>
    </message>
    <message>
      <source>With so few questions, only large differences show.</source>
      <translation>Avec si peu de questions, seuls les grands écarts se voient.</translation>
    </message>
    <message>
      <source>and overlaps</source>
      <translation>et les chevauchements</translation>
    </message>
    <message>
      <source>use of swept settings</source>
      <translation>l’emploi de réglages du balayage</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskBar</name>
    <message>
      <source>%1 · about %2</source>
      <translation>%1 · environ %2</translation>
    </message>
    <message numerus="yes">
      <source>%Ln chunk(s) · %1 tokens</source>
      <translation>
        <numerusform>%Ln segment · %1 jetons</numerusform>
        <numerusform>%Ln segments · %1 jetons</numerusform>
      </translation>
    </message>
    <message>
      <source>Add your own instruction</source>
      <translation>Ajoutez votre instruction</translation>
    </message>
    <message numerus="yes">
      <source>An estimate: %Ln request(s), with %1 tokens in and %2 out. Answers for %3 tokens of the text are stored already.</source>
      <translation>
        <numerusform>Une estimation : %Ln requête, avec %1 jetons en entrée et %2 en sortie. Des réponses sont déjà enregistrées pour %3 jetons du texte.</numerusform>
        <numerusform>Une estimation : %Ln requêtes, avec %1 jetons en entrée et %2 en sortie. Des réponses sont déjà enregistrées pour %3 jetons du texte.</numerusform>
      </translation>
    </message>
    <message>
      <source>Ask each chunk</source>
      <translation>Interroger par segment</translation>
    </message>
    <message>
      <source>Embeddings</source>
      <translation>Plongements</translation>
    </message>
    <message>
      <source>Instruction</source>
      <translation>Instruction</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Langue</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <source>Rewrite</source>
      <translation>Réécrire</translation>
    </message>
    <message>
      <source>Say what the model is to do</source>
      <translation>Dites ce que le modèle doit faire</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Tâche</translation>
    </message>
    <message>
      <source>The language to translate into, or several with semicolons between them</source>
      <translation>La langue cible, ou plusieurs séparées par des points-virgules</translation>
    </message>
    <message>
      <source>Type your question</source>
      <translation>Saisissez votre question</translation>
    </message>
    <message>
      <source>about %1 · %2</source>
      <translation>environ %1 · %2</translation>
    </message>
    <message>
      <source>about %1 · within a day</source>
      <translation>environ %1 · sous un jour</translation>
    </message>
    <message numerus="yes">
      <source>about %Ln request(s)</source>
      <translation>
        <numerusform>environ %Ln requête</numerusform>
        <numerusform>environ %Ln requêtes</numerusform>
      </translation>
    </message>
    <message>
      <source>all answers are stored</source>
      <translation>tout est enregistré</translation>
    </message>
    <message>
      <source>change of language</source>
      <translation>changement de langue</translation>
    </message>
    <message>
      <source>change of model</source>
      <translation>le changement de modèle</translation>
    </message>
    <message>
      <source>change of task</source>
      <translation>le changement de tâche</translation>
    </message>
    <message>
      <source>needs a model</source>
      <translation>modèle requis</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TaskDetails</name>
    <message numerus="yes">
      <source>%Ln field(s)…</source>
      <translation>
        <numerusform>%Ln champ…</numerusform>
        <numerusform>%Ln champs…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln term(s)…</source>
      <translation>
        <numerusform>%Ln terme…</numerusform>
        <numerusform>%Ln termes…</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>%Ln word(s)</source>
      <translation>
        <numerusform>%Ln mot</numerusform>
        <numerusform>%Ln mots</numerusform>
      </translation>
    </message>
    <message>
      <source>Any length</source>
      <translation>Longueur libre</translation>
    </message>
    <message>
      <source>Fields…</source>
      <translation>Champs…</translation>
    </message>
    <message>
      <source>Glossary…</source>
      <translation>Glossaire…</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Longueur</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TermSheet</name>
    <message>
      <source>Add</source>
      <translation>Ajouter</translation>
    </message>
    <message>
      <source>Add a term</source>
      <translation>Ajouter un terme</translation>
    </message>
    <message>
      <source>Note, such as a gender</source>
      <translation>Note, p. ex. le genre</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Terme</translation>
    </message>
    <message>
      <source>The next run asks again only for the units that have it.</source>
      <translation>La prochaine exécution ne redemande que les unités qui le contiennent.</translation>
    </message>
    <message>
      <source>What to write</source>
      <translation>À écrire</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TextView</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Copier</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Timeline</name>
    <message>
      <source>%1 on %2</source>
      <translation>%1 sur %2</translation>
    </message>
    <message>
      <source>%1, then waited %2</source>
      <translation>%1, puis attente de %2</translation>
    </message>
    <message>
      <source>%1: %2</source>
      <translation>%1 : %2</translation>
    </message>
    <message>
      <source>%1: %2, %3</source>
      <translation>%1 : %2, %3</translation>
    </message>
    <message numerus="yes">
      <source>%Ln request(s), up to %1 at once</source>
      <translation>
        <numerusform>%Ln requête, jusqu’à %1 à la fois</numerusform>
        <numerusform>%Ln requêtes, jusqu’à %1 à la fois</numerusform>
      </translation>
    </message>
    <message>
      <source>No request has been sent</source>
      <translation>Aucune requête n’a été envoyée</translation>
    </message>
    <message>
      <source>No worker has taken a request</source>
      <translation>Aucun worker n’a pris de requête</translation>
    </message>
    <message>
      <source>The requests went as a batch</source>
      <translation>Les requêtes sont parties en lot</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::TrialDialog</name>
    <message>
      <source>%1 tokens in, %2 out · %3 · %4.</source>
      <translation>%1 jetons en entrée, %2 en sortie · %3 · %4.</translation>
    </message>
    <message>
      <source>Asking the model…</source>
      <translation>Interrogation du modèle…</translation>
    </message>
    <message>
      <source>The full run will reuse it.</source>
      <translation>L’exécution complète la réutilisera.</translation>
    </message>
    <message>
      <source>This answer was stored already, so it cost nothing.</source>
      <translation>Cette réponse était déjà stockée ; elle n’a donc rien coûté.</translation>
    </message>
    <message>
      <source>Trying chunk %1</source>
      <translation>Essai du segment %1</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::UnitEditor</name>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Copier</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>C&amp;oller</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Co&amp;uper</translation>
    </message>
    <message>
      <source>Format like “%1”</source>
      <translation>Mettre en forme comme « %1 »</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::UnitPanel</name>
    <message>
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <source>Click to see it on its page.</source>
      <translation>Cliquez pour le voir sur sa page.</translation>
    </message>
    <message>
      <source>Double-click to insert it at the caret.</source>
      <translation>Double-cliquez pour l’insérer au curseur.</translation>
    </message>
    <message>
      <source>Double-click to use this text.</source>
      <translation>Double-cliquez pour utiliser ce texte.</translation>
    </message>
    <message>
      <source>Finding</source>
      <translation>Constat</translation>
    </message>
    <message>
      <source>Findings, terms, matches and versions</source>
      <translation>Constats, termes, correspondances et versions</translation>
    </message>
    <message>
      <source>Findings, terms, matches in the memory and earlier versions show here.</source>
      <translation>Les constats, les termes, les correspondances de la mémoire et les versions antérieures s’affichent ici.</translation>
    </message>
    <message>
      <source>From the file</source>
      <translation>Du fichier</translation>
    </message>
    <message>
      <source>Memory, %1%</source>
      <translation>Mémoire, %1 %</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>Source</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Terme</translation>
    </message>
    <message>
      <source>The memory’s version</source>
      <translation>Version de la mémoire</translation>
    </message>
    <message>
      <source>The model’s version</source>
      <translation>Version du modèle</translation>
    </message>
    <message>
      <source>Your version</source>
      <translation>Votre version</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::VectorBuyer</name>
    <message>
      <source>Getting the vectors…</source>
      <translation>Obtention des vecteurs…</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>Arrêter</translation>
    </message>
    <message>
      <source>Stopped. The vectors so far are kept.</source>
      <translation>Arrêté. Les vecteurs obtenus sont gardés.</translation>
    </message>
    <message>
      <source>The vectors are ready.</source>
      <translation>Les vecteurs sont prêts.</translation>
    </message>
    <message>
      <source>The vectors cost %1.</source>
      <translation>Les vecteurs ont coûté %1.</translation>
    </message>
    <message>
      <source>Vectors are kept in the store, which is not open.</source>
      <translation>Les vecteurs sont gardés dans le dépôt, qui n’est pas ouvert.</translation>
    </message>
  </context>
  <context>
    <name>cw::ui::Welcome</name>
    <message>
      <source>Drop a document here</source>
      <translation>Déposez un document ici</translation>
    </message>
    <message>
      <source>Find the sentence that a German version lacks</source>
      <translation>Trouvez la phrase qui manque à une version allemande</translation>
    </message>
    <message>
      <source>Its key sentences, each linked to its place</source>
      <translation>Ses phrases clés, chacune liée à sa place</translation>
    </message>
    <message>
      <source>Or try a job that needs no model</source>
      <translation>Ou essayez un travail qui ne demande aucun modèle</translation>
    </message>
    <message>
      <source>PDF, Office files, EPUB, web pages, subtitles, catalogues, mail or text. You can also drop a folder, or paste text.</source>
      <translation>PDF, fichiers Office, EPUB, pages web, sous-titres, catalogues, courriels ou texte. Vous pouvez aussi déposer un dossier ou coller du texte.</translation>
    </message>
    <message>
      <source>See which size lets a search find the answers</source>
      <translation>Voyez à quelle taille une recherche trouve les réponses</translation>
    </message>
    <message>
      <source>Translate a book, proofread a thesis or summarise a report. Chunkwright cuts it into chunks, checks each answer and gives it back whole.</source>
      <translation>Traduisez un livre, corrigez une thèse ou résumez un rapport. Chunkwright découpe le document en segments, contrôle chaque réponse et le restitue en entier.</translation>
    </message>
  </context>
</TS>
