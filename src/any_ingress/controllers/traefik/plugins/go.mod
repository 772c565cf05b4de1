module any-ingress

go 1.24
