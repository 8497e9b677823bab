SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.endings (
    code text NOT NULL,
    match_number integer NOT NULL,
    record text NOT NULL
);
CREATE TABLE public.hands (
    code text NOT NULL,
    match_number integer NOT NULL,
    place integer NOT NULL,
    hand text NOT NULL
);
CREATE TABLE public.kemps_schema (
    version integer NOT NULL
);
CREATE TABLE public.owners (
    id text NOT NULL,
    beat double precision NOT NULL
);
CREATE TABLE public.tables (
    code text NOT NULL,
    state text,
    matches integer DEFAULT 0 NOT NULL,
    owner text,
    epoch bigint DEFAULT 0 NOT NULL,
    saves bigint DEFAULT 0 NOT NULL,
    touched double precision NOT NULL
);
COPY public.endings (code, match_number, record) FROM stdin;
JQT6DR	1	{"format":"kemps-match","version":1,"rules":{"preset":"letters","scoring":"letters","target":5,"word":"NO","cut":"player","doubles":false,"decks":1,"decoys":true,"kemps_call":"Kemps!","cut_call":"Stop Kemps!"},"players":["Ann","Cy","Bo","Tess"],"hands":[]}
\.
COPY public.hands (code, match_number, place, hand) FROM stdin;
JQT6DR	1	0	{"dealt":["AS JD 5C KC","5S 5D TD KH","4C 9C TC 6D","2C 6C AH TS"],"stock":"JS QH 9S 6H 9D AD 8D 2S 2H JC 4D QD 3H 8H KS AC 7S 3S JH 4H 8S 7H 7C 3D QS 9H KD 7D QC 5H 2D 8C 6S 4S 3C TH","moves":[{"do":"kemps","seat":0,"ms":23}],"signals":["flat","flat"],"late":[],"players":["Ann","Cy","Bo","Tess"],"characters":[0,2,1,3],"real_signals":[]}
TXKNDS	1	0	{"dealt":["7D 5D 8C KC","QH 3C 8S QC","KS JC JH QD","7H 9H KH AH"],"stock":"4H 9D 5S 2C 4S JS 5H AS 4C 7S 2S 2D TH TS AC 3D 8D QS TD 3H 9S 6D 9C 2H JD 6S 4D 5C 3S AD TC 6C KD 7C 6H 8H","moves":[{"do":"kemps","seat":0,"ms":14}],"signals":["switch","ear"],"late":[],"players":["Ann","Cy","Bo","Di"],"characters":[0,2,1,3],"real_signals":[]}
KKX583	1	0	{"dealt":["TD 8S 5H 4D","QD 2D 6D 6H","8C 6S 6C KS","JC 7D 4H AH"],"stock":"2H JS 3S 3D KD QS QH 7H 3C 2C 9S 4C 5S 3H AD TH AC TC 4S JH 2S 7S TS 8D 7C KH 8H JD 9C QC 9H KC 5C AS 5D 9D","moves":[{"do":"kemps","seat":0,"ms":17}],"signals":[],"late":[],"players":["Ann","Cy","Bo","李"],"characters":[0,2,1,3],"real_signals":["frown","nod"]}
JQT6DR	1	1	{"dealt":["QS TS 7S 7C","AS AH 8S AD","4C KH 2D JH","9D JD JC QC"],"stock":"TH 8C AC KD 7D 9C 3S TC 6S 4H 4S 9H 6H JS 3C 2S 8H 3D 9S TD 2H 6C 5C KS 2C 7H 3H 8D QD 5H QH 4D 5D KC 6D 5S","moves":[{"do":"kemps","seat":0,"ms":21}],"signals":["flat","flat"],"late":[],"players":["Ann","Cy","Bo","Tess"],"characters":[0,2,1,3],"real_signals":[]}
TXKNDS	1	1	{"dealt":["3C KD 5S 6C","TD 7C QS 2H","7H 2C 3H 8S","JC AD 4H 9C"],"stock":"JH 5H QC KS 9H 8C 5D 3D 4C 2S KH 2D 8H AS JS 4S 6H 9S 8D 6S 5C JD 9D QD 7S TC QH 7D KC 4D 6D TS TH 3S AC AH","moves":[{"do":"kemps","seat":0,"ms":23}],"signals":["switch","ear"],"late":[],"players":["Ann","Cy","Bo","Di"],"characters":[0,2,1,3],"real_signals":[]}
TXKNDS	1	2	{"dealt":["TS TC KS 2S","4S 7H JC JH","5C 2C TH QS","AD 5D KH 5H"],"stock":"7D 6H 9C 8H 9D 9H 2H 5S QD JS 3D 8D 4D 3H 2D 8S 4C 6D JD 3S AC KC 7C QH KD 6S 3C 6C AS QC 9S 7S 4H 8C TD AH","moves":[{"do":"kemps","seat":0,"ms":21}],"signals":["switch","ear"],"late":[],"players":["Ann","Cy","Bo","Di"],"characters":[0,2,1,3],"real_signals":[]}
\.
COPY public.kemps_schema (version) FROM stdin;
1
\.
COPY public.owners (id, beat) FROM stdin;
\.
COPY public.tables (code, state, matches, owner, epoch, saves, touched) FROM stdin;
TXKNDS	{"stage":"match","seats":{"chairs":[{"key":"d512eb456ecd073c630a5c04fd42c742dd3a4f1d60595ad6210d1d6c10774f0d","name":"Ann","character":0,"arrival":1,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},{"key":"a7a32c6e7f797a84bc61a270522f9c92becd15dc7cb47808f956803e879db1fe","name":"Cy","character":2,"arrival":3,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},{"key":"d5bc7aff938ff2203d899d1a163603b51e1a069f00364b8d82bbf39f77ebe89a","name":"Bo","character":1,"arrival":2,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},{"key":"d1ad330b25389cda68de4910d8a266b40c021bf0e7e94581e73352172be49f2f","name":"Di","character":3,"arrival":4,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null}],"waiting":[],"bench":[],"watching":[],"arrivals":4},"rules":{"preset":"classic","scoring":"points","target":2,"word":"KEMPS","cut":"team","doubles":false,"decks":1,"decoys":true,"kemps_call":"Kemps!","cut_call":"Cut!"},"pace":"normal","real_faces":false,"locked":false,"paused":false,"matches":1,"match":{"rules":{"preset":"classic","scoring":"points","target":2,"word":"KEMPS","cut":"team","doubles":false,"decks":1,"decoys":true,"kemps_call":"Kemps!","cut_call":"Cut!"},"scores":[-3,0],"played":3},"players":[],"hand":5,"signals":[{"gesture":"fan","read":true,"spoiled":false,"real":null},{"gesture":"ear","read":false,"spoiled":false,"real":null}],"reveal":{"held":[["TS","TC","KS","2S"],["4S","7H","JC","JH"],["5C","2C","TH","QS"],["AD","5D","KH","5H"]],"call":{"do":"kemps","seat":0,"ms":21},"right":false,"late":[],"changes":[-1,0],"verdict":{"key":"verdict.wrong","params":{"caller":"Ann","call":"Kemps!","why":{"key":"why.not_held","params":{"name":"Bo"}},"effect":{"key":"effect.lose","params":{"team":{"key":"team.pair","params":{"one":"Ann","other":"Bo"}},"count":1}}}},"players":["Ann","Cy","Bo","Di"]}}	1	657e99f24e1b50c7	1	15	1798730650.899564
KKX583	{"stage":"match","seats":{"chairs":[{"key":"b82e6d13c17fc6d482f63b0503b99bebc6b91257a9c2448f2ef6617f4d9f6ff5","name":"Ann","character":0,"arrival":1,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},{"key":"18948826bfd96996ce2fb9c30c370e6f441a88b9c370a2d2208c9f55356663f2","name":"Cy","character":2,"arrival":3,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},{"key":"bde65d5fd7b289ab7d38b49b128bb732d9229f4be551b06af84779a8c5df2bd9","name":"Bo","character":1,"arrival":2,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},{"key":"63edd4497b0bec03b9344a241e53ad8b3d43de1db7b37141499af47f78f2959f","name":"Ed","character":4,"arrival":5,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null}],"waiting":[],"bench":[{"key":"e499f3350f8cb83d0b1b32c0de10c9ad320977e849a90d1083e65039c169385f","name":"李","character":3,"arrival":4,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":1}],"watching":[{"key":"ea19999cc2c14fcb2f128734f5023bae522aae022a73f13703c2f327ee749ecb","name":"","character":0,"arrival":0,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null}],"arrivals":5},"rules":{"preset":"classic","scoring":"points","target":5,"word":"KEMPS","cut":"team","doubles":false,"decks":1,"decoys":true,"kemps_call":"Kemps!","cut_call":"Cut!"},"pace":"normal","real_faces":true,"locked":false,"paused":false,"matches":1,"match":{"rules":{"preset":"classic","scoring":"points","target":5,"word":"KEMPS","cut":"team","doubles":false,"decks":1,"decoys":true,"kemps_call":"Kemps!","cut_call":"Cut!"},"scores":[-1,0],"played":1},"players":[],"hand":3,"signals":[{"gesture":"lean","read":false,"spoiled":false,"real":"frown"},{"gesture":"wink","read":false,"spoiled":false,"real":"puff"}],"reveal":{"held":[["TD","8S","5H","4D"],["QD","2D","6D","6H"],["8C","6S","6C","KS"],["JC","7D","4H","AH"]],"call":{"do":"kemps","seat":0,"ms":17},"right":false,"late":[],"changes":[-1,0],"verdict":{"key":"verdict.wrong","params":{"caller":"Ann","call":"Kemps!","why":{"key":"why.not_held","params":{"name":"Bo"}},"effect":{"key":"effect.lose","params":{"team":{"key":"team.pair","params":{"one":"Ann","other":"Bo"}},"count":1}}}},"players":["Ann","Cy","Bo","李"]}}	1	657e99f24e1b50c7	1	11	1798730642.430545
JQT6DR	{"stage":"over","seats":{"chairs":[{"key":"3a19c8fda9256b3745b11a79cd7670a727f5755418ff793f68991dc62638c337","name":"Ann","character":0,"arrival":1,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},{"key":"fff333d9285dd5fd70d31d49b2a3cbe62aa7b7ca5cdd633e8df0de6c4066ca20","name":"Cy","character":2,"arrival":3,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},{"key":"a03157bf3045b7925473013388eeeeec6766fd600eed7784450606827469245a","name":"Bo","character":1,"arrival":2,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},{"key":"bot-4","name":"Tess","character":3,"arrival":4,"bot":"normal","last_id":0,"offered":null,"vacant":false,"sat_out_from":null}],"waiting":[],"bench":[],"watching":[],"arrivals":4},"rules":{"preset":"letters","scoring":"letters","target":5,"word":"NO","cut":"player","doubles":false,"decks":1,"decoys":true,"kemps_call":"Kemps!","cut_call":"Stop Kemps!"},"pace":"normal","real_faces":false,"locked":false,"paused":false,"matches":1,"match":{"rules":{"preset":"letters","scoring":"letters","target":5,"word":"NO","cut":"player","doubles":false,"decks":1,"decoys":true,"kemps_call":"Kemps!","cut_call":"Stop Kemps!"},"scores":[2,0],"played":2},"players":["Ann","Cy","Bo","Tess"],"hand":4,"signals":[{"gesture":"flat","read":false,"spoiled":false,"real":null},{"gesture":"flat","read":false,"spoiled":false,"real":null}],"reveal":{"held":[["QS","TS","7S","7C"],["AS","AH","8S","AD"],["4C","KH","2D","JH"],["9D","JD","JC","QC"]],"call":{"do":"kemps","seat":0,"ms":21},"right":false,"late":[],"changes":[1,0],"verdict":{"key":"verdict.wrong","params":{"caller":"Ann","call":"Kemps!","why":{"key":"why.not_held","params":{"name":"Bo"}},"effect":{"key":"effect.take","params":{"team":{"key":"team.pair","params":{"one":"Ann","other":"Bo"}},"count":1}}}},"players":["Ann","Cy","Bo","Tess"]}}	1	657e99f24e1b50c7	1	10	1798730646.591083
S7ZZSW	{"stage":"lobby","seats":{"chairs":[{"key":"d990f4a870c5600f01965545046a1e113a3d7ebbc1ba92948342531edbdd8a19","name":"Ann","character":0,"arrival":1,"bot":null,"last_id":9,"offered":null,"vacant":false,"sat_out_from":null},{"key":"bot-3","name":"Nia","character":2,"arrival":3,"bot":"hard","last_id":0,"offered":null,"vacant":false,"sat_out_from":null},null,{"key":"29c4f73fd9ccec96937f9de172340832ea5ce26e07fbaa8cc7d74720da2ead89","name":"Bo","character":1,"arrival":2,"bot":null,"last_id":0,"offered":null,"vacant":false,"sat_out_from":null},null,null],"waiting":[],"bench":[],"watching":[],"arrivals":3},"rules":{"preset":"letters","scoring":"letters","target":5,"word":"PIG","cut":"player","doubles":false,"decks":1,"decoys":true,"kemps_call":"Kemps!","cut_call":"Stop Kemps!"},"pace":"relaxed","real_faces":false,"locked":true,"paused":false,"matches":0,"match":{"rules":{"preset":"letters","scoring":"letters","target":5,"word":"PIG","cut":"player","doubles":false,"decks":1,"decoys":true,"kemps_call":"Kemps!","cut_call":"Stop Kemps!"},"scores":[0,0,0],"played":0},"players":[],"hand":1,"signals":[],"reveal":null}	0	657e99f24e1b50c7	1	5	1798730638.103838
\.
ALTER TABLE ONLY public.endings
    ADD CONSTRAINT endings_pkey PRIMARY KEY (code, match_number);
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_pkey PRIMARY KEY (code, match_number, place);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
CREATE INDEX tables_by_owner ON public.tables USING btree (owner) WHERE (owner IS NOT NULL);
CREATE INDEX unstarted_tables ON public.tables USING btree (touched) WHERE (matches = 0);
ALTER TABLE ONLY public.endings
    ADD CONSTRAINT endings_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
ALTER TABLE ONLY public.hands
    ADD CONSTRAINT hands_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;
