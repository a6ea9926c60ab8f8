-- A 0.1.0 server may still be running during an upgrade. It would write a row back without the
-- fields that it does not know. It raises the version alone, so this refuses its write once a
-- newer server has written the row. NOT VALID only spares reading the old rows, which all pass.
ALTER TABLE tables ADD CONSTRAINT written_by_an_older_server
    CHECK (stamped_version = version) NOT VALID;
